import type { ElementType } from 'react'
import { QuakeWater, WavingFlag, type QuakeWaterOptions, type WavingFlagOptions } from 'sinekit'
import { flagControls, waterControls, type Controls } from 'sinekit/core'
import { useQuakeWaterControls, useWavingFlagControls, type PanelOptions } from 'sinekit/leva'
import type { PictureName } from '../pictures.js'
import type { Props } from './props.js'

export interface Preset {
  props: Props
  /** It shows a built-in liquid, so it takes off any picture. */
  builtIn?: boolean
}

/** All that differs between the two studios. */
export interface Subject {
  path: string
  name: string
  Component: ElementType
  controls: Controls
  useControls: (defaults: object, panel: PanelOptions) => object
  /** The first is worn at the start. Share links hold these names. */
  samples: PictureName[]
  /** Whether it takes a `backMap`. */
  hasBack?: boolean
  presets: Record<string, Preset>
  cameraPosition: [number, number, number]
}

const flag = (props: WavingFlagOptions): Preset => ({ props: props as Props })
const water = (props: QuakeWaterOptions, builtIn = false): Preset => ({ props: props as Props, builtIn })

export const flagSubject: Subject = {
  path: 'flag',
  name: 'WavingFlag',
  Component: WavingFlag,
  controls: flagControls(),
  useControls: useWavingFlagControls,
  samples: ['crest', 'swallowtail', 'banner'],
  hasBack: true,
  presets: {
    Defaults: flag({}),
    'Book: x': flag({ shading: 'flat' }),
    'Book: diagonal': flag({ mode: 'diagonal', shading: 'flat' }),
    'Book: xy': flag({ mode: 'xy', shading: 'flat' }),
    Breeze: flag({ mode: 'diagonal', wind: 0.6, amplitude: 0.2 }),
    Gale: flag({ mode: 'diagonal', wind: 1, amplitude: 0.22, waves: 3, speed: 1.75 }),
    Satin: flag({ mode: 'xy', shading: 'lit', roughness: 0.35, waves: 1.5, speed: 0.375 }),
  },
  cameraPosition: [-1.6, 1.3, 5.2],
}

export const waterSubject: Subject = {
  path: 'water',
  name: 'QuakeWater',
  Component: QuakeWater,
  controls: waterControls(),
  useControls: useQuakeWaterControls,
  samples: ['mosaic', 'pond'],
  presets: {
    Defaults: water({}),
    'The game’s water': water({ mode: 'quake' }, true),
    Lava: water({ mode: 'quake', liquid: 'lava' }, true),
    Slime: water({ mode: 'yx', liquid: 'slime' }, true),
    Portal: water({ liquid: 'portal', tileSize: 4, speed: 0.5 }, true),
    Waterfall: water({ mode: 'x', waves: 2, speed: 0.5, flow: [0, -1] }, true),
    Ripples: water({ amplitude: 1 / 64, waves: 3, filter: 'smooth', speed: 0.375 }),
  },
  cameraPosition: [0, -3.6, 7.2],
}
