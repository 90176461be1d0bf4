import type { Vector3 } from 'three'

/**
 * What `shading="folds"` multiplies the picture by, for a normal in cloth space. It is lighter where the cloth tilts
 * toward the upper left, and darker wherever it is steep. `flagLook.glsl.ts` and `flagLook.tsl.ts` hold its twins.
 */
export function foldShade({ x, y }: Vector3): number {
  const light = -0.8 * x + 0.45 * y
  return 1 + light / (1 + Math.abs(light)) - 0.45 * (x * x + y * y)
}
