import { Box3, MathUtils, Matrix4, Object3D, PerspectiveCamera, Vector3 } from 'three'

export const FIELD_OF_VIEW = 36
/** The share of a saved file that its subject fills. */
const FILE_FILL = 0.88

/** How the user has turned and zoomed the view. */
export interface Viewpoint {
  /** From the middle of the subject toward the camera, of length 1. */
  direction: Vector3
  /** The camera's distance, over that at which the subject just fits. */
  remoteness: number
}

export const cornersOf = ({ min, max }: Box3): Vector3[] =>
  [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  )

/** Where to look, and from how far, for the points to take up `fill` of a view. */
export function fit(
  points: Vector3[],
  direction: Vector3,
  aspect: number,
  fill: number,
): { middle: Vector3; distance: number } {
  const toWorld = new Matrix4().lookAt(direction, new Vector3(), Object3D.DEFAULT_UP)
  const toView = toWorld.clone().invert()
  const seen = points.map((point) => point.clone().applyMatrix4(toView))
  const middle = new Box3().setFromPoints(seen).getCenter(new Vector3())
  const slope = fill * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))
  const distance = seen.reduce((farthest, point) => {
    const { x, y, z } = point.sub(middle)
    return Math.max(farthest, z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope)
  }, 0)
  return { middle: middle.applyMatrix4(toWorld), distance }
}

/** The camera for a saved file, which has a shape of its own. */
export function cameraForFile(
  points: Vector3[],
  { direction, remoteness }: Viewpoint,
  aspect: number,
): PerspectiveCamera {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, aspect)
  const { middle, distance } = fit(points, direction, aspect, FILE_FILL)
  camera.position.copy(middle).addScaledVector(direction, remoteness * distance)
  camera.lookAt(middle)
  return camera
}
