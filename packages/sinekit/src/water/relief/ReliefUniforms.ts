import { Matrix3, Vector2 } from 'three'
import { TAU } from '../../math.js'
import { onAxis } from '../../options/optionTypes.js'
import type { TiledLiquidValues } from '../waterOptions.js'
import { defaultAmplitude, tilesOf } from '../warp/warpOptions.js'

/** The warp's two sines as a height. In each vector, x is the wave that runs along x, which shifts columns. */
export class ReliefUniforms {
  /** From UV, or from world position on a floor or wall, to each sine's angle. */
  reliefAngles = new Matrix3()
  /** Each wave's steepest slope. */
  reliefSlopes = new Vector2()
  /** In modes xy and yx one shift comes first. This is how far it turns the other's angle. */
  reliefBends = new Vector2()
  /** Each bent wave's steepest slope along the other axis, which the bend gives it. */
  reliefCrossSlopes = new Vector2()
}

/** With no slopes, the angles and bends do not matter. */
export function clearRelief(target: ReliefUniforms): void {
  target.reliefSlopes.set(0, 0)
  target.reliefCrossSlopes.set(0, 0)
}

/**
 * @param position The cycle position.
 * @param toTexture From UV or world position to the warp's texture, whose `flipY` follows.
 */
export function setRelief(
  target: ReliefUniforms,
  values: TiledLiquidValues,
  position: number,
  toTexture: Matrix3,
  flipY: boolean,
): void {
  if (values.relief === 0) return clearRelief(target)
  const { mode, edges, relief, waves, amplitude = defaultAmplitude(mode) } = values
  const radiansX = TAU * (mode === 'quake' ? 0.5 : onAxis(waves, 0))
  const radiansY = TAU * (mode === 'quake' ? 0.5 : onAxis(waves, 1))
  const rowReach = mode === 'y' ? 0 : onAxis(amplitude, 0)
  const columnReach = mode === 'x' ? 0 : onAxis(amplitude, 1)

  const tiles = tilesOf(mode, edges)
  const phase = TAU * position
  const perU = radiansX * tiles
  // The warp's y runs down from the picture's top.
  const perV = radiansY * (flipY ? -tiles : tiles)
  const phaseY = flipY ? phase - perV : phase
  target.reliefAngles.set(perU, 0, phase, 0, perV, phaseY, 0, 0, 1).multiply(toTexture)

  const { reliefSlopes, reliefBends, reliefCrossSlopes } = target
  reliefSlopes.set(relief * columnReach * radiansX, relief * rowReach * radiansY)
  reliefBends.set(mode === 'xy' ? radiansX * rowReach : 0, mode === 'yx' ? radiansY * columnReach : 0)
  reliefCrossSlopes.set(columnReach * radiansY, rowReach * radiansX).multiply(reliefBends)
  reliefCrossSlopes.multiplyScalar(relief)
}
