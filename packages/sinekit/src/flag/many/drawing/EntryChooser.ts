import { Frustum, Matrix4, Vector3, type Box3, type Camera, type Plane } from 'three'
import { fullDetailPixelsOf, strideFor } from '../../detail/stride.js'
import { depthOf, type View } from '../../detail/View.js'
import { isPinned } from '../../pose/FlagPose.js'
import type { FlagInstances } from '../entries/FlagInstances.js'
import type { FlagsUniforms } from '../FlagsUniforms.js'
import { HIDDEN_KIND, ownWindOfKind, scaleOfKind } from './entryKinds.js'
import type { EntryGroup } from './EntryTree.js'

/** Up to this stride a flag is large enough for its exact scale and wind to matter. */
const LAST_NEAR_STRIDE = 2

/** The entries of a list, as far as choosing among them goes. */
export interface ListEntries {
  instances: FlagInstances
  /** Those past it are not drawn. */
  count: number
  matrixWorld: Matrix4
  uniforms: FlagsUniforms
  /** How far any flag or mast reaches from its placement, before that scales it. */
  reach: number
  /** The longest side of any flag, likewise. */
  length: number
  /** Whether every entry is drawn, in list order. */
  keepsOrder: boolean
  /** For each stride, the lowest one that draws the same triangles. */
  strideInUse: readonly number[]
}

const center = new Vector3()
const halfSize = new Vector3()
const inView = new Vector3()
const viewHalfSize = new Vector3()
const point = new Vector3()
const meshToWorld = new Matrix4()

/** Finds the entries that a camera sees, and the stride of each. It decides by groups wherever all in them agree. */
export class EntryChooser {
  /** The most pixels that any near flag's longer side spans. */
  largestPixels = 0
  /** In the mesh's space, but scaled to give distances in the world. Empty where nothing is culled. */
  private readonly planes: Plane[] = []
  private readonly meshToViews: Matrix4[]
  private readonly meshScale: number
  private readonly sharedFullPixels: number

  /** @param choose Gets the slots from `start` up to `end`, in rising order. */
  constructor(
    private readonly list: ListEntries,
    camera: Camera | undefined,
    private readonly view: View,
    private readonly choose: (start: number, end: number, stride: number) => void,
  ) {
    const { matrixWorld } = list
    this.sharedFullPixels = this.getFullDetailPixels(list.uniforms.sharedStrength)
    this.meshScale = matrixWorld.getMaxScaleOnAxis()
    this.meshToViews = view.cameras.map((each) => each.matrixWorldInverse.clone().multiply(matrixWorld))
    // An ArrayCamera has a frustum for each eye.
    if (list.keepsOrder || !camera || 'isArrayCamera' in camera) return

    const worldToClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse)
    this.planes = new Frustum().setFromProjectionMatrix(
      worldToClip,
      camera.coordinateSystem,
      camera.reversedDepth,
    ).planes
    meshToWorld.copy(matrixWorld).setPosition(0, 0, 0).transpose()
    for (const plane of this.planes) {
      plane.constant = plane.distanceToPoint(point.setFromMatrixPosition(matrixWorld))
      plane.normal.applyMatrix4(meshToWorld)
    }
  }

  /** @param isInside Whether the whole group is known to be in view. */
  visit(group: EntryGroup, isInside = false): void {
    const { lowestKind: kind, highestKind, halves, start, end } = group
    const { count, keepsOrder, reach } = this.list
    if (highestKind !== HIDDEN_KIND) {
      setExtent(group.box)
      const radius = reach * this.meshScale * group.largestScale
      if (!isInside && this.getClearance(1) < -radius) return
      isInside ||= !(this.getClearance(-1) < 0)
      const stride = isInside && kind === highestKind && group.lastEntry < count && this.getSharedStride(kind)
      if (stride) return this.choose(start, end, stride)
    } else if (!keepsOrder) return

    if (!halves) for (let slot = start; slot < end; slot++) this.visitEntry(slot, isInside)
    else for (const half of halves) this.visit(half, isInside)
  }

  private visitEntry(slot: number, isInside: boolean): void {
    const { instances, count, keepsOrder, reach, strideInUse } = this.list
    const { tree, origins, kinds, ownWinds } = instances
    const entry = tree.order[slot]
    const kind = kinds[entry]
    if (entry >= count) return
    // The shader hides it, and the next entry keeps its place in the draw.
    if (kind === HIDDEN_KIND) return keepsOrder ? this.choose(slot, slot + 1, strideInUse.at(-1)!) : undefined

    center.fromArray(origins, 4 * entry)
    halfSize.setScalar(0)
    const scale = origins[4 * entry + 3]
    if (!isInside && this.getClearance(1) < -reach * this.meshScale * scale) return
    let stride = this.getStrideOfKind(kind, -1)
    if (stride <= LAST_NEAR_STRIDE) {
      const pixels = this.getPixels(scale, -1)
      this.largestPixels = Math.max(this.largestPixels, pixels)
      stride = this.getStride(pixels, ownWinds[2 * entry])
    }
    this.choose(slot, slot + 1, strideInUse[stride])
  }

  /** The stride of all entries of this kind within the extent, or 0 if they may differ. */
  private getSharedStride(kind: number): number {
    const { strideInUse } = this.list
    const nearest = this.getStrideOfKind(kind, -1)
    if (nearest <= LAST_NEAR_STRIDE) return 0
    const farthest = this.getStrideOfKind(kind, 1)
    return strideInUse[nearest] === strideInUse[farthest] ? strideInUse[nearest] : 0
  }

  /**
   * How far inside the frustum the extent reaches with `side` 1, or how far all of it is inside with −1. An endless far
   * plane is NaN, and is passed over.
   */
  private getClearance(side: 1 | -1): number {
    let least = Infinity
    for (const { normal, constant } of this.planes) {
      const spread =
        Math.abs(normal.x) * halfSize.x + Math.abs(normal.y) * halfSize.y + Math.abs(normal.z) * halfSize.z
      const distance = normal.dot(center) + constant + side * spread
      if (distance < least) least = distance
    }
    return least
  }

  private getStrideOfKind(kind: number, side: 1 | -1): number {
    return this.getStride(this.getPixels(scaleOfKind(kind), side), ownWindOfKind(kind))
  }

  /** What a flag's longer side spans at the near (−1) or the far (1) side of the extent. */
  private getPixels(entryScale: number, side: 1 | -1): number {
    const { view, meshToViews } = this
    const { reach, length } = this.list
    const scale = this.meshScale * entryScale
    let pixels = meshToViews.length > 0 ? 0 : Infinity
    for (let i = 0; i < meshToViews.length; i++) {
      const depth = getDepth(meshToViews[i], side) - reach * scale
      pixels = Math.max(pixels, length * scale * view.getPixelsPerWorldUnit(view.cameras[i], depth))
    }
    return pixels
  }

  private getStride(pixels: number, ownWind: number): number {
    return strideFor(pixels, ownWind < 0 ? this.sharedFullPixels : this.getFullDetailPixels(ownWind))
  }

  private getFullDetailPixels(windStrength: number): number {
    const { uniforms } = this.list
    return fullDetailPixelsOf(uniforms, windStrength >= 0 && isPinned(uniforms) ? windStrength : undefined)
  }
}

/** The extent is the box with `center` and `halfSize`. */
function setExtent(box: Box3): void {
  box.getCenter(center)
  halfSize.subVectors(box.max, center)
}

/** No more than the least (−1), or no less than the greatest (1), `depthOf` any point of the extent. */
function getDepth(meshToView: Matrix4, side: 1 | -1): number {
  const { abs, max } = Math
  const { elements: m } = meshToView
  const { x, y, z } = halfSize
  inView.copy(center).applyMatrix4(meshToView)
  if (x + y + z === 0) return depthOf(inView)
  viewHalfSize.x = abs(m[0]) * x + abs(m[4]) * y + abs(m[8]) * z
  viewHalfSize.y = abs(m[1]) * x + abs(m[5]) * y + abs(m[9]) * z
  viewHalfSize.z = abs(m[2]) * x + abs(m[6]) * y + abs(m[10]) * z
  point.set(abs(inView.x), abs(inView.y), abs(inView.z)).addScaledVector(viewHalfSize, side)
  return depthOf(point.set(max(0, point.x), max(0, point.y), max(0, point.z)))
}
