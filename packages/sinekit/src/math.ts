export const TAU = 2 * Math.PI

/** Wraps a number of cycles into [0, 1). Infinity gives 0, so that no later sum is spoiled by NaN. */
export function wrapCycles(cycles: number): number {
  const fraction = cycles - Math.floor(cycles)
  // A tiny negative number rounds up to 1.
  return fraction < 1 ? fraction : 0
}

/** As `Math.hypot`, which is slow and allocates. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y)
