import { Vector3, type Camera, type Object3D, type WebGLRenderer } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'

const center = new Vector3()

/** At most how many pixels one unit of `object` spans, within `radius` of its origin. */
export function getPixelsPerUnit(
  renderer: AnyRenderer,
  camera: Camera,
  object: Object3D,
  radius: number,
): number {
  const { height } =
    (renderer as WebGLRenderer).getRenderTarget() ?? (renderer.domElement as HTMLCanvasElement)
  const scale = object.matrixWorld.getMaxScaleOnAxis()
  const pixelsAtUnitDistance = (scale * camera.projectionMatrix.elements[5] * height) / 2
  if (!('isPerspectiveCamera' in camera)) return Math.abs(pixelsAtUnitDistance)

  const distance = center
    .setFromMatrixPosition(object.matrixWorld)
    .applyMatrix4(camera.matrixWorldInverse)
    .length()
  return pixelsAtUnitDistance / Math.max(distance - radius * scale, Number.EPSILON)
}
