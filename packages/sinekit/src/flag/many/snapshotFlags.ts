import { Color, Group, Matrix4, Vector3, type BufferGeometry, type Material, type Mesh } from 'three'
import type { CellTexture } from '../../pictures/array/CellTexture.js'
import type { SnapshotPicture } from '../../materials/snapshots.js'
import { bakeFace, type FaceTexels } from '../look/bakeFace.js'
import { plainCloth } from '../look/design.js'
import type { FlagState } from '../FlagState.js'
import { Back, isPicture } from '../look/FlagUniforms.js'
import { CROSSBAR_LENGTH, mastHeightFor } from '../pole/hoist.js'
import { snapshotHardware, type MastParts } from '../pole/MastParts.js'
import { snapshotFlag } from '../pose/snapshotFlag.js'
import { EntryField, type FlagInstances, NoCell } from './entries/FlagInstances.js'
import type { InstancePoses } from './InstancePoses.js'

export interface FlagsSnapshotParts {
  state: FlagState
  poses: InstancePoses
  instances: FlagInstances
  count: number
  /** The geometry of one flag. */
  rest: BufferGeometry
  cells: CellTexture
  shading: string
  /** Absent where no masts are drawn. */
  hardware: MastParts | undefined
  getColorAt(index: number, target: Color): Color
}

const leftOver = new Matrix4()
const identity = new Matrix4()

/** An uneven scale on a turned flag is a shear. Position, quaternion and scale cannot hold it, so the vertices do. */
function placed(mesh: Mesh, matrix: Matrix4, name: string, size?: Vector3): Mesh {
  const placement = size ? matrix.clone().scale(size) : matrix
  placement.decompose(mesh.position, mesh.quaternion, mesh.scale)
  leftOver.compose(mesh.position, mesh.quaternion.normalize(), mesh.scale).invert().multiply(placement)
  const isSheared = leftOver.elements.some(
    (value, i) => i < 12 && Math.abs(value - identity.elements[i]) > 1e-5,
  )
  // Masts share their geometry, and so do crossbars.
  if (isSheared) mesh.geometry = mesh.geometry.clone().applyMatrix4(leftOver)
  mesh.name = name
  return mesh
}

/** Many flags as a group with a stock mesh for each flag that is drawn, and one for each mast. */
export function snapshotFlags(parts: FlagsSnapshotParts): Group {
  const { state, poses, instances, cells, rest, shading, hardware } = parts
  const { surface, uniforms } = state
  const baked = new Map<string, { front?: SnapshotPicture; back?: SnapshotPicture }>()

  function getPictures(
    index: number,
    clothAspect: number,
  ): { front?: SnapshotPicture; back?: SnapshotPicture } {
    const aspect = instances.get(index, EntryField.Aspect)
    const cell = instances.getCell(index)
    const kind = instances.get(index, EntryField.Kind)
    const key = `${cell} ${aspect} ${kind}`
    if (!baked.has(key)) {
      const texels = cell === NoCell.PlainCloth ? plainCloth : cells.read(cell)
      const face: FaceTexels = {
        texels,
        flipY: true,
        aspect,
        kind,
        colorSpace: cells.colorSpace as FaceTexels['colorSpace'],
      }
      const keepsMaterialMap = surface.givenMaterial && !isPicture(kind)
      const bakeFront = (mirrored: boolean): SnapshotPicture | undefined =>
        keepsMaterialMap ? undefined : bakeFace(face, uniforms, clothAspect, mirrored)
      const isReadable = uniforms.backIndex === Back.readable
      baked.set(key, {
        front: bakeFront(false),
        back: isReadable ? bakeFront(true) : state.bakeBack(clothAspect),
      })
    }
    return baked.get(key)!
  }

  const group = new Group()
  const matrix = new Matrix4()
  const tint = new Color()
  const size = new Vector3()
  const mast = hardware && snapshotHardware(hardware.mastGeometry)
  const crossbar =
    hardware && state.holding.mount === 'crossbar' && snapshotHardware(hardware.crossbarGeometry)
  for (let i = 0; i < parts.count && !surface.hidden; i++) {
    // A scale of 0 hides an entry, but `decompose` would make it 1.
    if (poses.isSkipped(i) || poses.getPlacement(i, matrix).determinant() === 0) continue
    const pose = poses.getPose(i)
    if (poses.isDrawn(i)) {
      const flag = snapshotFlag({
        rest,
        pose,
        surface,
        shading,
        ...getPictures(i, pose.widthSpan / pose.heightSpan),
      })
      // A given material takes an entry's own colour, but not the list's.
      if (surface.givenMaterial) instances.getColor(i, tint.setScalar(1))
      else parts.getColorAt(i, tint)
      for (const material of [flag.material].flat() as (Material & { color?: Color })[])
        material.color?.multiply(tint)
      group.add(placed(flag, poses.flagMatrix, `flag ${i}`))
    }
    const mastHeight = mastHeightFor(pose.widthSpan, pose.heightSpan)
    if (mast) {
      group.add(placed(mast.clone(), poses.getPlacement(i, matrix), `mast ${i}`, size.setScalar(mastHeight)))
    }
    if (crossbar) {
      size.set(pose.widthSpan * CROSSBAR_LENGTH, mastHeight, mastHeight)
      group.add(placed(crossbar.clone(), poses.flagMatrix, `crossbar ${i}`, size))
    }
  }
  return group
}
