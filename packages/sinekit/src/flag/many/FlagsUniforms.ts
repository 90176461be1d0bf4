import { Color, Matrix4, Vector2, Vector3, type Texture } from 'three'
import { wrapCycles, TAU } from '../../math.js'
import type { FlagClock } from '../FlagClock.js'
import { FlagUniforms } from '../look/FlagUniforms.js'
import { GUST_RATES } from '../wind/gusts.js'
import { turnOf } from '../pole/poleOptions.js'
import { getWorldToHorizontal } from '../wind/horizontalSpace.js'
import { NoCell, SHARED, toAngleSetting } from './entries/FlagInstances.js'
import { type FlagsValues, gravityOf } from './flagsOptions.js'

/** The values of `FlagsUniforms.mounting`. */
export const Mounting = { NoPole: 0, Mast: 1, Crossbar: 2 } as const

/** The uniforms of many flags. `frontTexture` is the array texture, and the spans are those of a 4:3 picture. */
export class FlagsUniforms extends FlagUniforms {
  /** See `FlagInstances`. */
  entryTexture: Texture | null = null
  entryRows = 1
  /** See `DrawList`. */
  runTexture: Texture | null = null
  runColumns = 1
  runCount = 0
  orderTexture: Texture | null = null
  orderColumns = 1
  /** See `mastPatches.ts`. */
  ringTexture: Texture | null = null
  /** 1 for the side that follows each flag's own aspect. */
  followsAspect = new Vector2()
  cellColumns = 1
  cellSide = 1
  /** A `NoCell`. With `Waiting`, flags whose pictures have not arrived are drawn as plain cloth. */
  lowestDrawnCell: number = NoCell.PlainCloth
  sharedColor = new Color()

  /** Negative where there is no wind at all. */
  sharedStrength = SHARED
  windGusts = 0
  /** The phases of a gust's three sines at the world's origin. */
  gustPhases = new Vector3()
  /** Negative where there is no weather. */
  weatherDirection = SHARED

  mounting: number = Mounting.NoPole
  sharedHoist = 1
  /** Negative where nothing turns the flags. */
  poleDirection = SHARED
  hasWorldGravity = 0
  worldToHorizontal = new Matrix4()
}

/** Sets the uniforms from which the shader works out each flag's own wind, hoist and turn. */
export function setWindAndPoles(
  uniforms: FlagsUniforms,
  values: FlagsValues,
  clock: FlagClock,
  up: Vector3,
): void {
  const { wind, pole, mount, hoist } = values
  const weather = clock.weather?.options.values
  uniforms.sharedStrength = wind ?? weather?.strength ?? SHARED
  uniforms.windGusts = wind === undefined ? (weather?.gusts ?? 0) : 0
  uniforms.weatherDirection = toAngleSetting(weather?.direction)
  // Wrapped here, because a shader has only single precision.
  for (let i = 0; i < 3; i++) {
    uniforms.gustPhases.setComponent(i, TAU * wrapCycles((clock.gustSeconds * GUST_RATES[i]) / TAU))
  }

  const onCrossbar = mount === 'crossbar'
  uniforms.mounting = !pole ? Mounting.NoPole : onCrossbar ? Mounting.Crossbar : Mounting.Mast
  uniforms.sharedHoist = hoist
  uniforms.poleDirection = toAngleSetting(turnOf(values, weather?.direction))
  uniforms.hasWorldGravity = Number(gravityOf(values) === 'world')
  getWorldToHorizontal(up, uniforms.worldToHorizontal)
}
