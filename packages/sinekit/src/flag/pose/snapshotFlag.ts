import {
  BufferAttribute,
  DoubleSide,
  FrontSide,
  Mesh,
  Vector3,
  type BufferGeometry,
  type Material,
} from 'three'
import { copyGeometry, createSnapshotMaterials, type SnapshotPicture } from '../../materials/snapshots.js'
import type { Surface } from '../../materials/Surface.js'
import type { FlagPose } from './FlagPose.js'
import { getDrawnNormal, getDrawnPosition, getDrawnStretch } from './flagVertex.js'

/** The shader dims bright colours on waving cloth. A vertex colour can only dim them all alike. */
const FOLD_EXPOSURE = 0.92

/**
 * How much lighter (above 0) or darker `shading="folds"` makes cloth with this normal in cloth space. It is lighter
 * where it tilts toward the upper left, and darker wherever it is steep. `flagLook.glsl.ts` and `flagLook.tsl.ts`
 * hold its twins, and apply it so that white and black show it too.
 */
function foldShade({ x, y }: Vector3): number {
  const light = -0.8 * x + 0.45 * y
  return light / (1 + Math.abs(light)) - 0.3 * (x * x + y * y)
}

/** A copy of `rest` with its vertices where they are drawn. */
function poseGeometry(rest: BufferGeometry, pose: FlagPose): BufferGeometry {
  const geometry = copyGeometry(rest)
  const { position, tangent } = geometry.attributes
  const normals = new BufferAttribute(new Float32Array(position.count * 3), 3)
  const clothUvs = new BufferAttribute(new Float32Array(position.count * 2), 2)
  const point = new Vector3()
  const result = new Vector3()

  for (let i = 0; i < position.count; i++) {
    point.fromBufferAttribute(position, i)
    getDrawnNormal(pose, rest, i, result).toArray(normals.array, i * 3)
    if (tangent) {
      result.fromBufferAttribute(tangent, i).applyMatrix3(getDrawnStretch(pose, point)).normalize()
      tangent.setXYZ(i, result.x, result.y, result.z)
    }
    result.copy(point).applyMatrix4(pose.geometryToCloth)
    clothUvs.setXY(i, result.x, result.y)
    getDrawnPosition(pose, point, result).toArray(position.array, i * 3)
  }
  geometry.setAttribute('normal', normals)
  return geometry.hasAttribute('uv') ? geometry : geometry.setAttribute('uv', clothUvs)
}

/** Adds the same triangles facing the other way, as a second group. */
function addBackFaces(geometry: BufferGeometry): void {
  const vertexCount = geometry.attributes.position.count
  const front = geometry.index ? [...geometry.index.array] : Array.from({ length: vertexCount }, (_, i) => i)
  for (const [name, { array, itemSize }] of Object.entries(geometry.attributes)) {
    const doubled = new Float32Array(array.length * 2)
    doubled.set(array)
    doubled.set(name === 'normal' ? array.map((value) => -value) : array, array.length)
    geometry.setAttribute(name, new BufferAttribute(doubled, itemSize))
  }
  const back = front.map((index) => index + vertexCount).reverse()
  geometry.setIndex([...front, ...back])
  geometry.clearGroups()
  geometry.addGroup(0, front.length, 0)
  geometry.addGroup(front.length, back.length, 1)
}

function addFoldColors(geometry: BufferGeometry, pose: FlagPose): void {
  const { normal } = geometry.attributes
  const colors = new Float32Array(normal.count * 3)
  const meshToCloth = pose.clothAxes.clone().transpose()
  const clothNormal = new Vector3()
  for (let i = 0; i < normal.count; i++) {
    colors.fill(
      FOLD_EXPOSURE * (1 + foldShade(clothNormal.fromBufferAttribute(normal, i).applyMatrix3(meshToCloth))),
      i * 3,
      i * 3 + 3,
    )
  }
  geometry.setAttribute('color', new BufferAttribute(colors, 3))
}

export interface FlagSnapshotParts {
  rest: BufferGeometry
  pose: FlagPose
  surface: Surface
  shading: string
  /** Left out, a given material keeps its own map. */
  front?: SnapshotPicture
  /** Only where the back is not the front seen through the cloth. */
  back?: SnapshotPicture
}

/** One flag as a stock mesh. Shaded folds become vertex colours. */
export function snapshotFlag({ rest, pose, surface, shading, front, back }: FlagSnapshotParts): Mesh {
  const geometry = poseGeometry(rest, pose)
  const materials: Material[] = createSnapshotMaterials(surface, shading === 'lit', front)
  const shadesFolds = shading === 'folds' && !surface.givenMaterial

  if ((back || shadesFolds) && materials.length === 1 && materials[0].side === DoubleSide) {
    addBackFaces(geometry)
    materials.push(...createSnapshotMaterials(surface, shading === 'lit', back ?? front))
    for (const material of materials) material.side = FrontSide
  }
  if (shadesFolds) {
    addFoldColors(geometry, pose)
    for (const material of materials) material.vertexColors = true
  }
  const isSingle = materials.length === 1 && !Array.isArray(surface.givenMaterial)
  return new Mesh(geometry, isSingle ? materials[0] : materials)
}
