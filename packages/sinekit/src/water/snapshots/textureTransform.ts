import type { Matrix3, Texture } from 'three'

/** Sets `offset`, `repeat` and `rotation`, because exporters read those and not the matrix. Shear is lost. */
export function setTextureTransform(texture: Texture, transform: Matrix3): void {
  const [xFromU, yFromU, , xFromV, yFromV, , x, y] = transform.elements
  const rotation = Math.atan2(xFromV, xFromU)
  texture.rotation = rotation
  texture.repeat.set(Math.hypot(xFromU, xFromV), yFromV * Math.cos(rotation) - yFromU * Math.sin(rotation))
  texture.offset.set(x, y)
}
