import {
  Box3,
  MathUtils,
  Matrix4,
  Vector2,
  Vector3,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
} from 'three'
import { defineOptionProperties, OptionStore } from '../options/OptionStore.js'
import { framedSchema, type FramedValues } from './framedOptions.js'
import { Outline } from './Outline.js'

export type FramedCamera = PerspectiveCamera | OrthographicCamera

/** Orbit, map and trackball controls have a `target`, and those of `camera-controls` have the rest. */
export interface CameraControlsLike {
  target?: Vector3
  getTarget?(target: Vector3, atEnd: boolean): Vector3
  setLookAt?(...eyeAndTarget: number[]): unknown
  zoomTo?(zoom: number): unknown
}

/** Cloth that strays, and a view that the user turns, may use up this share of the view. */
const MAX_FILL = 0.99

const toView = /* @__PURE__ */ new Matrix4()
const seen = /* @__PURE__ */ new Vector3()
const origin = /* @__PURE__ */ new Vector3()

const isPerspective = (camera: FramedCamera): camera is PerspectiveCamera => 'isPerspectiveCamera' in camera

/** The turn from the world to a view from `direction`. */
const viewFrom = (direction: Vector3, { up }: FramedCamera): Matrix4 =>
  toView.lookAt(direction, origin, up).transpose()

/** Half the view's width and height at a range of 1. A range is a distance, or for an orthographic camera 1 / zoom. */
function halfViewOf(camera: FramedCamera): Vector2 {
  if (!isPerspective(camera))
    return new Vector2(camera.right - camera.left, camera.top - camera.bottom).divideScalar(2)
  return new Vector2(camera.aspect, 1).multiplyScalar(
    Math.tan(MathUtils.degToRad(camera.getEffectiveFOV() / 2)),
  )
}

/** The least range at which all points are inside `halfView`, for a camera that looks at `target` from `direction`. */
function rangeFor(
  points: Vector3[],
  camera: FramedCamera,
  target: Vector3,
  direction: Vector3,
  halfView: Vector2,
): number {
  const turn = viewFrom(direction, camera)
  const depthShare = Number(isPerspective(camera))
  let range = 0
  for (const point of points) {
    const { x, y, z } = seen.subVectors(point, target).applyMatrix4(turn)
    range = Math.max(range, depthShare * z + Math.max(Math.abs(x / halfView.x), Math.abs(y / halfView.y)))
  }
  return range
}

/** Along one axis of the view: where a camera stands so that both edges of its view, at this slope, touch the points. */
function touchEdges(
  seenPoints: Vector3[],
  axis: 'x' | 'y',
  slope: number,
): { middle: number; distance: number } {
  let [high, low] = [-Infinity, Infinity]
  for (const point of seenPoints) {
    high = Math.max(high, point[axis] + slope * point.z)
    low = Math.min(low, point[axis] - slope * point.z)
  }
  return { middle: (high + low) / 2, distance: (high - low) / (2 * slope) }
}

/** The target that puts the points in the middle of the picture. */
function middleOf(points: Vector3[], camera: FramedCamera, direction: Vector3, halfView: Vector2): Vector3 {
  const turn = viewFrom(direction, camera)
  const seenPoints = points.map((point) => point.clone().applyMatrix4(turn))
  const target = new Box3().setFromPoints(seenPoints).getCenter(new Vector3())
  // Perspective enlarges what is near, so the middle of the box is not the middle of the picture.
  const axes = isPerspective(camera) ? (['x', 'y'] as const) : []
  const distance = Math.max(...axes.map((axis) => touchEdges(seenPoints, axis, halfView[axis]).distance))
  for (const axis of axes) {
    // On the side that has room to spare, a narrower view touches them from that same distance.
    let [narrow, wide] = [0, halfView[axis]]
    for (let round = 0; round < 12; round++) {
      const slope = (narrow + wide) / 2
      if (touchEdges(seenPoints, axis, slope).distance > distance) narrow = slope
      else wide = slope
    }
    target[axis] = touchEdges(seenPoints, axis, wide).middle
  }
  return target.applyMatrix4(turn.transpose())
}

/** Aims a camera so that all under `root` is whole and large in view. What the user turns, pans and zooms is kept. */
export class Framing {
  onInvalidate?: () => void
  readonly options: OptionStore<FramedValues> = new OptionStore(framedSchema, () => this.onInvalidate?.())
  private readonly outline = new Outline()
  /** The view that fits, before the user has changed it. */
  private readonly target = new Vector3()
  private range = 0
  private radius = 0
  /** What the user's changes are measured against. Absent until the camera has been placed. */
  private placed: { camera: FramedCamera; from: Vector3; target: Vector3; range: number } | undefined =
    undefined
  private viewKey = ''
  /** The range that the outline needs from the direction that the user has chosen. */
  private turned = { direction: new Vector3(), range: 0 }

  /** Call once a frame, when all else has moved. */
  update(root: Object3D, camera: FramedCamera, controls?: CameraControlsLike): void {
    const { outline, turned } = this
    const { margin, fov, from } = this.options.values
    if (isPerspective(camera) && camera.fov !== fov) Object.assign(camera, { fov }).updateProjectionMatrix()
    if (this.placed?.camera !== camera || !this.placed.from.equals(from)) this.placed = undefined
    const halfView = halfViewOf(camera)
    const viewKey = `${halfView.x} ${halfView.y} ${margin}`
    const needsFit = outline.update(root) || viewKey !== this.viewKey || !this.placed
    this.viewKey = viewKey
    if (needsFit) this.fit(camera, from, halfView.clone().multiplyScalar(1 - 2 * margin))
    if (!(this.range > 0 && this.range < Infinity)) return

    const { placed } = this
    const usersTarget = placed && (controls?.target ?? controls?.getTarget?.(new Vector3(), false))
    const direction = (usersTarget ? camera.position.clone().sub(usersTarget) : from.clone()).normalize()
    halfView.multiplyScalar(Math.max(MAX_FILL, 1 - 2 * margin))
    if (needsFit || direction.distanceToSquared(turned.direction) > 1e-12) {
      turned.range = rangeFor(outline.points, camera, this.target, turned.direction.copy(direction), halfView)
    }
    const range = Math.max(
      this.range,
      turned.range,
      rangeFor(outline.strayPoints, camera, this.target, direction, halfView),
    )
    if (placed && !needsFit && Math.abs(range / placed.range - 1) < 1e-6) return

    const target = this.target.clone()
    let zoomShare = 1
    if (usersTarget) {
      target.add(usersTarget).sub(placed.target)
      zoomShare =
        (isPerspective(camera) ? camera.position.distanceTo(usersTarget) : 1 / camera.zoom) / placed.range
    }
    this.place(camera, target, direction, range * zoomShare, controls)
    this.placed = { camera, from: from.clone(), target: this.target.clone(), range }
  }

  /** Has the camera placed afresh, as when it has new controls that know nothing of its target. */
  reset(): void {
    this.placed = undefined
  }

  private fit(camera: FramedCamera, direction: Vector3, halfView: Vector2): void {
    const { points } = this.outline
    this.target.copy(middleOf(points, camera, direction, halfView))
    this.range = rangeFor(points, camera, this.target, direction, halfView)
    this.radius = points.reduce((most, point) => Math.max(most, point.distanceTo(this.target)), 0)
  }

  private place(
    camera: FramedCamera,
    target: Vector3,
    direction: Vector3,
    range: number,
    controls?: CameraControlsLike,
  ): void {
    const distance = isPerspective(camera) ? range : 4 * this.radius
    if (!isPerspective(camera)) camera.zoom = 1 / range
    // Both are only ever widened, and only for a scene that is very small or very large.
    camera.near = Math.min(camera.near, distance / 20)
    camera.far = Math.max(camera.far, 2 * (distance + this.radius))
    camera.updateProjectionMatrix()
    camera.position.copy(target).addScaledVector(direction, distance)
    camera.lookAt(target)
    controls?.target?.copy(target)
    controls?.setLookAt?.(...camera.position, ...target)
    controls?.zoomTo?.(camera.zoom)
  }

  static {
    defineOptionProperties(this.prototype, framedSchema)
  }
}
