import { Box3, MathUtils, Matrix4, Object3D, PerspectiveCamera, Vector3 } from 'three'

export const FIELD_OF_VIEW = 36
/** The share of the view that its subject may fill. */
const FILL = 0.84
/** How far the cloth may leave its box before that grows, as a share of the box's diagonal. */
const SLACK = 0.04

/** What the camera looks at, and how the user has turned and zoomed it. The preview and saved files share it. */
export interface Viewpoint {
  /** Where the camera starts. It comes no nearer by itself, so that a small flag looks small. */
  home: Vector3
  /** Where the subject has been. */
  box: Box3
  /** From the middle of the subject toward the camera, of length 1. */
  direction: Vector3
  /** The camera's distance, over that at which the subject just fits. */
  remoteness: number
}

export function viewpointFrom(position: [number, number, number]): Viewpoint {
  const home = new Vector3(...position)
  return { home, box: new Box3(), direction: home.clone().normalize(), remoteness: 1 }
}

export const copyViewpoint = (viewpoint: Viewpoint): Viewpoint => ({
  ...viewpoint,
  box: viewpoint.box.clone(),
  direction: viewpoint.direction.clone(),
})

/** Grows the box if these points stray far from it. */
export function makeRoomFor(points: Vector3[], box: Box3): void {
  const { min, max } = new Box3().setFromPoints(points)
  const slack = SLACK * box.min.distanceTo(box.max)
  box.min.min(min.addScalar(slack))
  box.max.max(max.subScalar(slack))
}

const cornersOf = ({ min, max }: Box3): Vector3[] =>
  [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  )

/** Where to look, and from how far, for the points to fill a view. */
function fit(points: Vector3[], direction: Vector3, aspect: number): { middle: Vector3; distance: number } {
  const toWorld = new Matrix4().lookAt(direction, new Vector3(), Object3D.DEFAULT_UP)
  const toView = toWorld.clone().invert()
  const seen = points.map((point) => point.clone().applyMatrix4(toView))
  const middle = new Box3().setFromPoints(seen).getCenter(new Vector3())
  const slope = FILL * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))
  const distance = seen.reduce((farthest, point) => {
    const { x, y, z } = point.sub(middle)
    return Math.max(farthest, z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope)
  }, 0)
  return { middle: middle.applyMatrix4(toWorld), distance }
}

/** Places the camera. Returns what it looks at, and the distance that stands for no zoom. */
export function aim(
  camera: PerspectiveCamera,
  { home, box, direction, remoteness }: Viewpoint,
): { middle: Vector3; distance: number } {
  const { middle, distance: fitting } = fit(cornersOf(box), home, camera.aspect)
  const distance = Math.max(fitting, home.length())
  camera.position.copy(middle).addScaledVector(direction, remoteness * distance)
  camera.lookAt(middle)
  return { middle, distance }
}

/** The preview's camera. If a gust would carry the cloth out of an unzoomed view, it draws back as the preview would. */
export function cameraForLoop(points: Vector3[], viewpoint: Viewpoint, aspect: number): PerspectiveCamera {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, aspect)
  aim(camera, viewpoint)
  camera.updateMatrixWorld()
  const isOutside = (point: Vector3): boolean => {
    const { x, y } = point.clone().project(camera)
    return Math.max(Math.abs(x), Math.abs(y)) > 1
  }
  const isZoomedIn = viewpoint.remoteness < 0.999
  if (!isZoomedIn && points.some(isOutside)) {
    const box = viewpoint.box.clone()
    makeRoomFor(points, box)
    aim(camera, { ...viewpoint, box })
  }
  return camera
}
