import type { Vector3 } from 'three'

/**
 * How much lighter (above 0) or darker `shading="folds"` makes cloth with this normal in cloth space. It is lighter
 * where it tilts toward the upper left, and darker wherever it is steep. `flagLook.glsl.ts` and `flagLook.tsl.ts`
 * hold its twins, and apply it so that white and black show it too.
 */
export function foldShade({ x, y }: Vector3): number {
  const light = -0.8 * x + 0.45 * y
  return light / (1 + Math.abs(light)) - 0.3 * (x * x + y * y)
}
