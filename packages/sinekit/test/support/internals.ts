// Every use that the tests make of the kit's private parts, so that a change to those is mended here alone.
import { Vector3 } from 'three'
import { vi } from 'vitest'
import { FlagGeometry } from '../../src/flag/FlagGeometry'
import { flagPoint } from '../../src/flag/shape'

export { gustedStrength } from '../../src/flag/wind'
export { liquids } from '../../src/water/liquids'
export { waterModes } from '../../src/water/warpOptions'

const uniformsOf = (flag) => flag.surface.state

/** Where the flag is in its cycle, in radians. */
export const startAngleOf = (flag) => uniformsOf(flag).startAngle

/** The point at `u`, `v` of the flag's present shape, by the TypeScript reference. */
export const referencePoint = (flag, u, v) => flagPoint(uniformsOf(flag), u, v, new Vector3())

/** The texture on the front of a flag, or the array texture of many flags. */
export const pictureTextureOf = (flag) => uniformsOf(flag).frontTexture

/** How many of many flags are hidden because their picture has not arrived. */
export function hiddenFlagCount(flags) {
  const HIDDEN_CELL = -2
  const attribute = flags.geometry.attributes.flag
  const cells = Array.from({ length: flags.count }, (_, i) => attribute.getZ(i))
  return cells.filter((cell) => cell === HIDDEN_CELL).length
}

/** A spy that is called whenever a flag's vertices are shaped on the CPU. */
export const spyOnBake = () => vi.spyOn(FlagGeometry.prototype, 'bake')
