import {
  AMPLITUDE_PER_WIDTH,
  FLAG_ASPECT,
  FLAG_WIDTH,
  flagAnchors,
  flagBacks,
  flagFits,
  flagModes,
  flagPins,
  flagSchema,
  flagShadings,
  gravities,
} from './flag/flagOptions.js'
import { windSchema } from './flag/wind/Weather.js'
import { FINIAL_COLOR, POLE_COLOR, poleMounts, poleSchema } from './flag/pole/poleOptions.js'
import { clothEdges, clothSchema } from './flag/simulation/clothOptions.js'
import { liquids } from './water/liquids/createLiquid.js'
import { DEFAULT_TINT, underwaterSchema } from './water/underwater/underwaterOptions.js'
import { waterAligns, waterBackends, waterFilters, waterSchema, waterShadings } from './water/waterOptions.js'
import { defaultAmplitude, waterEdges, waterModes } from './water/warp/warpOptions.js'

/** How a control panel should offer one prop. Ranges are those that look good; the props allow more. */
export interface Control {
  /** The prop's default, or where it has none a value to start from. A string with no `options` is a colour. */
  value: string | number | boolean | readonly [number, number]
  /** The prop has no fixed default, so leaving it out differs from passing `value`. */
  optional?: true
  /** The prop also takes `false`, for none. */
  removable?: true
  /** The prop also takes `[x, y]`, each within the range. */
  perAxis?: true
  options?: readonly string[]
  min?: number
  max?: number
  step?: number
}

export type Controls = Record<string, Control>

const flagDefaults = flagSchema.defaults
const windDefaults = windSchema.defaults
const waterDefaults = waterSchema.defaults

const range = (value: Control['value'], min: number, max: number, step: number): Control => ({
  value,
  min,
  max,
  step,
})
const choice = (value: string, options: readonly string[]): Control => ({ value, options })
const optional = (control: Control): Control => ({ ...control, optional: true })
const perAxis = (control: Control): Control => ({ ...control, perAxis: true })

const timeControls = (speed: number): Controls => ({
  speed: range(speed, -2, 2, 0.00125),
  phase: range(0, 0, 1, 0.01),
  time: optional(range(0, 0, 16, 0.01)),
  paused: { value: false },
})

function sharedControls({
  speed,
  opacity,
  roughness,
  metalness,
}: typeof flagDefaults | typeof waterDefaults): Controls {
  return {
    ...timeControls(speed),
    color: optional({ value: '#ffffff' }),
    opacity: range(opacity, 0, 1, 0.01),
    toneMapped: optional({ value: false }),
    roughness: range(roughness, 0, 1, 0.01),
    metalness: range(metalness, 0, 1, 0.01),
  }
}

/** The tunable props of `<WavingFlag>`. */
export const flagControls = (): Controls => ({
  mode: choice(flagDefaults.mode, flagModes),
  amplitude: optional(range(+(FLAG_WIDTH * AMPLITUDE_PER_WIDTH).toFixed(3), 0, 0.5, 0.005)),
  waves: perAxis(range(flagDefaults.waves, 0, 8, 0.05)),
  wind: optional(range(windDefaults.strength, 0, 1, 0.01)),
  // Optional, because `wind` pins the left edge only when `pin` is left out.
  pin: optional(choice('none', flagPins)),
  // Optional, because cloth and flags on poles have another default.
  gravity: optional(choice('local', gravities)),
  wall: { value: flagDefaults.wall },
  anchor: choice(flagDefaults.anchor, flagAnchors),
  width: optional(range(FLAG_WIDTH, 0.5, 8, 0.05)),
  height: optional(range(+(FLAG_WIDTH / FLAG_ASPECT).toFixed(3), 0.5, 8, 0.025)),
  segments: optional(perAxis(range(48, 1, 256, 1))),
  furl: optional(range(0, 0, 1, 0.01)),
  fade: optional(range(1, 0, 5, 0.1)),
  fit: choice(flagDefaults.fit, flagFits),
  background: optional({ value: '#ffffff' }),
  padding: optional(range(0.15, 0, 0.4, 0.01)),
  back: choice(flagDefaults.back, flagBacks),
  shading: choice(flagDefaults.shading, flagShadings),
  translucency: range(flagDefaults.translucency, 0, 1, 0.01),
  ...sharedControls(flagDefaults),
})

/** The tunable props of `<ClothFlag>`. */
export const clothControls = (): Controls => ({
  ...Object.fromEntries(Object.entries(flagControls()).filter(([name]) => name in clothSchema.types)),
  pin: choice('left', clothEdges),
  segments: optional(perAxis(range(24, 2, 64, 1))),
  gravity: choice('world', gravities),
  weight: range(clothSchema.defaults.weight, 0.25, 30, 0.05),
  stiffness: range(clothSchema.defaults.stiffness, 0, 1, 0.01),
  interactive: { value: false },
})

/** The tunable props of `<QuakeWater>`. */
export const waterControls = (): Controls => ({
  mode: choice(waterDefaults.mode, waterModes),
  liquid: choice(waterDefaults.liquid, liquids),
  amplitude: optional(perAxis(range(defaultAmplitude(waterDefaults.mode), 0, 0.5, 0.0025))),
  waves: perAxis(range(waterDefaults.waves, 0, 8, 1)),
  edges: choice(waterDefaults.edges, waterEdges),
  flow: range([0, 0], -2, 2, 0.05),
  width: range(waterDefaults.width, 0.5, 16, 0.1),
  height: range(waterDefaults.height, 0.5, 16, 0.1),
  tileSize: range(waterDefaults.tileSize, 0.25, 8, 0.05),
  align: choice(waterDefaults.align, waterAligns),
  flipY: optional({ value: true }),
  resolution: optional(range(256, 16, 1024, 16)),
  filter: choice(waterDefaults.filter, waterFilters),
  backend: choice(waterDefaults.backend, waterBackends),
  shading: choice(waterDefaults.shading, waterShadings),
  glow: range(waterDefaults.glow, 0, 4, 0.05),
  relief: range(waterDefaults.relief, 0, 2, 0.01),
  ...sharedControls(waterDefaults),
})

/** The tunable props of `<Wind>`. */
export const windControls = (): Controls => ({
  strength: range(windDefaults.strength, 0, 1, 0.01),
  gusts: range(windDefaults.gusts, 0, 1, 0.01),
  direction: range(windDefaults.direction, -3.14, 3.14, 0.01),
})

/** The tunable props of `<Flagpole>`. */
export const poleControls = (): Controls => ({
  height: optional(range(6, 1, 16, 0.1)),
  hoist: range(poleSchema.defaults.hoist, 0, 1, 0.01),
  mount: choice(poleSchema.defaults.mount, poleMounts),
  gravity: choice(poleSchema.defaults.gravity, gravities),
  trail: optional(range(5, 0.5, 30, 0.5)),
  poleColor: { value: POLE_COLOR },
  finial: { value: FINIAL_COLOR, removable: true },
  foot: { value: poleSchema.defaults.foot },
})

/** The tunable props of `<Underwater>` and `<UnderwaterEffect>`. */
export const underwaterControls = (): Controls => ({
  below: optional(range(0, -10, 10, 0.05)),
  active: { value: underwaterSchema.defaults.active },
  amplitude: range(underwaterSchema.defaults.amplitude, 0, 12, 0.1),
  tint: { value: DEFAULT_TINT },
  tintOpacity: range(underwaterSchema.defaults.tintOpacity, 0, 1, 0.01),
  ...timeControls(underwaterSchema.defaults.speed),
})
