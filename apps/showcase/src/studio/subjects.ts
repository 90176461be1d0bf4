import type { ClothFlagOptions, QuakeWaterOptions, WavingFlagOptions, WindOptions } from 'sinekit'
import type { PictureName } from '../pictures.js'
import { parts, type Part } from './parts.js'
import type { Props } from './props.js'
import type { Settings } from './settings.js'

export interface Preset extends Pick<Settings, 'props' | 'cloth' | 'wind'> {
  /** It shows a built-in liquid in place of a sample. */
  builtIn?: boolean
}

/** All that differs between the two studios. */
export interface Subject {
  path: string
  part: Part
  /** A flag takes a picture on its back, a pole, wind and simulated cloth. */
  isFlag: boolean
  /** What the copied code tells a screen reader. */
  alt: string
  /** Share links hold these names. */
  samples: PictureName[]
  /** What it shows on a first visit, and after a reset. */
  start: Settings
  presets: Record<string, Preset>
  /** The props that suit the picture rather than the motion. Presets leave them alone. */
  pictureProps: string[]
  cameraPosition: [number, number, number]
}

const flag = (props: WavingFlagOptions, wind?: WindOptions): Preset => ({
  props: props as Props,
  wind: wind as Props | undefined,
})
const cloth = (props: ClothFlagOptions, wind: WindOptions): Preset => ({
  props: props as Props,
  cloth: true,
  wind: wind as Props,
})
const water = (props: QuakeWaterOptions, builtIn = false): Preset => ({ props: props as Props, builtIn })

const flying = flag({ mode: 'diagonal', amplitude: 0.15 }, {})

export const flagSubject: Subject = {
  path: 'flag',
  part: parts.flag,
  isFlag: true,
  alt: 'A waving flag',
  samples: ['crest', 'swallowtail', 'banner'],
  start: { picture: 'crest', props: flying.props, pole: {}, wind: flying.wind },
  presets: {
    Flying: flying,
    Breeze: flag({ mode: 'diagonal' }, { strength: 0.6, gusts: 0.6 }),
    Gale: flag({ mode: 'diagonal', amplitude: 0.16, waves: 3, speed: 1.75 }, { strength: 1 }),
    Silk: cloth({ shading: 'lit', translucency: 0.5, roughness: 0.5, interactive: true }, {}),
    Satin: flag({ mode: 'xy', shading: 'lit', roughness: 0.35, waves: 1.5, speed: 0.375 }),
    Defaults: flag({}),
    'Book: x': flag({ shading: 'flat' }),
    'Book: diagonal': flag({ mode: 'diagonal', shading: 'flat' }),
    'Book: xy': flag({ mode: 'xy', shading: 'flat' }),
  },
  pictureProps: ['width', 'height', 'fit', 'background', 'padding', 'back', 'color', 'opacity'],
  cameraPosition: [-1.6, 1.3, 5.2],
}

export const waterSubject: Subject = {
  path: 'water',
  part: parts.water,
  isFlag: false,
  alt: 'A rippling liquid',
  samples: ['mosaic', 'pond'],
  start: { picture: 'mosaic', props: {} },
  presets: {
    Defaults: water({}),
    'The game’s water': water({ mode: 'quake' }, true),
    Lava: water({ mode: 'quake', liquid: 'lava' }, true),
    Slime: water({ mode: 'yx', liquid: 'slime' }, true),
    Portal: water({ liquid: 'portal', tileSize: 4, speed: 0.5 }, true),
    Waterfall: water({ mode: 'x', waves: 2, speed: 0.5, flow: [0, -1] }, true),
    Ripples: water({ amplitude: 1 / 64, waves: 3, filter: 'smooth', speed: 0.375 }),
  },
  pictureProps: ['width', 'height', 'edges', 'flipY', 'color', 'opacity'],
  cameraPosition: [0, -3.6, 7.2],
}
