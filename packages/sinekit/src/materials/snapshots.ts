// What `snapshot()` is made of: stock three.js objects, which exporters and loaders understand.
import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Object3D,
  type JSONMeta,
  type Material,
  type Object3DJSON,
  type Texture,
} from 'three'
import type { AlphaMode } from '../pictures/alpha.js'
import type { Texels } from '../pictures/texels.js'
import { handlesAlpha } from './materialView.js'
import type { Surface } from './Surface.js'
import type { SurfaceMaterial } from './RendererAdapter.js'

/** A copy whose first row lies at v = 0, because exporters ignore `flipY` on a `DataTexture`. */
export function createSnapshotTexture({ data, width, height }: Texels, firstRowIsTop: boolean): DataTexture {
  const rows = new Uint8Array(data.length)
  const stride = width * 4
  for (let y = 0; y < height; y++) {
    rows.set(data.subarray(y * stride, (y + 1) * stride), (firstRowIsTop ? height - 1 - y : y) * stride)
  }
  const texture = new DataTexture(rows, width, height)
  texture.needsUpdate = true
  return texture
}

/** A plain `BufferGeometry` with attributes of its own, as floats. A subclass would be saved as its parameters alone. */
export function copyGeometry(source: BufferGeometry): BufferGeometry {
  const geometry = new BufferGeometry()
  for (const [name, attribute] of Object.entries(source.attributes)) {
    const { count, itemSize } = attribute
    const array = new Float32Array(count * itemSize)
    for (let i = 0; i < array.length; i++)
      array[i] = attribute.getComponent(Math.floor(i / itemSize), i % itemSize)
    geometry.setAttribute(name, new BufferAttribute(array, itemSize))
  }
  // Coarser levels of detail may follow in the index.
  const { index, drawRange } = source
  geometry.setIndex(index && new BufferAttribute(index.array.slice(0, drawRange.start + drawRange.count), 1))
  geometry.setDrawRange(source.drawRange.start, source.drawRange.count)
  for (const { start, count, materialIndex } of source.groups) geometry.addGroup(start, count, materialIndex)
  return geometry
}

function toStockMaterial(material: SurfaceMaterial, lit: boolean): Material {
  const {
    name,
    color,
    opacity,
    transparent,
    depthWrite,
    side,
    toneMapped,
    forceSinglePass,
    roughness,
    metalness,
  } = material
  const shared = { name, color, opacity, transparent, depthWrite, side, toneMapped, forceSinglePass }
  return lit ? new MeshStandardMaterial({ ...shared, roughness, metalness }) : new MeshBasicMaterial(shared)
}

export interface SnapshotPicture {
  map: Texture
  alphaMode: AlphaMode
}

/** Stock materials that look as the surface's do. With no `picture`, given ones keep their own map. */
export function createSnapshotMaterials(
  surface: Surface,
  lit: boolean,
  picture?: SnapshotPicture,
): Material[] {
  const given = surface.givenMaterial
  const materials = given
    ? [given].flat().map((material) => material.clone())
    : [toStockMaterial(surface.material as SurfaceMaterial, lit)]
  if (!picture) return materials
  for (const material of materials) {
    if (!('map' in material)) continue
    material.map = picture.map
    if (handlesAlpha(material)) continue
    if (picture.alphaMode === 'translucent') material.transparent = true
    if (picture.alphaMode === 'cutout') material.alphaTest = 0.5
  }
  return materials
}

interface HasSnapshot extends Object3D {
  snapshot(): Object3D
}

function snapshotOf(object: Object3D): Object3D {
  return 'snapshot' in object
    ? (object as HasSnapshot).snapshot()
    : adopt(object.clone(false), object, object.children)
}

/** Gives `snapshot` the name and the place of `source`, and snapshots of `children`. */
export function adopt<Snapshot extends Object3D>(
  snapshot: Snapshot,
  source: Object3D,
  children: readonly Object3D[],
): Snapshot {
  Object3D.prototype.copy.call(snapshot, source, false)
  for (const child of children) snapshot.add(snapshotOf(child))
  return snapshot
}

/** Saves an effect as its snapshot, so that `ObjectLoader` needs nothing of the kit to load it. */
export function snapshotToJSON(source: HasSnapshot, meta: JSONMeta | undefined): Object3DJSON {
  const snapshot = source.snapshot()
  Object.assign(snapshot, { uuid: source.uuid })
  snapshot.updateMatrixWorld()
  return snapshot.toJSON(meta)
}

/** three's meshes fire this event from `dispose` since 0.188. Earlier ones have no such method. */
export function dispatchDispose(object: Object3D): void {
  object.dispatchEvent({ type: 'dispose' } as never)
}
