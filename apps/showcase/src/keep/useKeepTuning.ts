import { useCreateStore } from 'leva'
import { useState } from 'react'
import type { ClothFlagOptions, QuakeWaterOptions, WavingFlagOptions, WindOptions } from 'sinekit'
import {
  useClothFlagControls,
  useQuakeWaterControls,
  useWavingFlagControls,
  useWindControls,
} from 'sinekit/leva'
import { pictureUrl } from '../pictures.js'
import type { Store } from '../shell/Panel.js'
import { MOAT } from './site.js'
import { useLastingTuning } from './useLastingTuning.js'

const MOAT_SPAN = 2 * MOAT.outer + 1
const SILK = { shading: 'lit', translucency: 0.7, roughness: 0.9, toneMapped: false } as const
const DECIDED_BY_POLES = ['pin', 'anchor', 'gravity', 'wall']
/** The wind has its own panel, and no picture ever changes, so none can fade. */
const NOT_FOR_FLAGS = [...DECIDED_BY_POLES, 'wind', 'fade']

export interface SceneProps {
  wind: WindOptions
  cloth: ClothFlagOptions
  flag: WavingFlagOptions
  moat: QuakeWaterOptions
  lava: QuakeWaterOptions
}

interface KeepTuning {
  scene: SceneProps
  stores: Record<string, Store>
  reset: () => void
}

export function useKeepTuning(): KeepTuning {
  const [stores] = useState({
    Wind: useCreateStore(),
    Cloth: useCreateStore(),
    Flags: useCreateStore(),
    Moat: useCreateStore(),
    Lava: useCreateStore(),
  })
  const wind = useWindControls({ strength: 0.88, gusts: 0.45, direction: 0.25 }, { store: stores.Wind })
  const cloth = useClothFlagControls(
    { ...SILK, map: pictureUrl('crest'), width: 5.4, interactive: true },
    // A fixed `time` would freeze the flag that visitors are asked to pull.
    { store: stores.Cloth, omit: [...NOT_FOR_FLAGS, 'time'] },
  )
  const flag = useWavingFlagControls(
    { ...SILK, map: pictureUrl('swallowtail'), mode: 'diagonal', width: 2.8, speed: 0.875 },
    { store: stores.Flags, omit: NOT_FOR_FLAGS },
  )
  // Both back ends draw the same picture, so there is nothing to see in choosing one.
  const moat = useQuakeWaterControls(
    {
      map: pictureUrl('pond'),
      width: MOAT_SPAN,
      height: MOAT_SPAN,
      tileSize: 5,
      resolution: 128,
      amplitude: 1 / 32,
      shading: 'lit',
      roughness: 0.25,
      relief: 1,
    },
    { store: stores.Moat, omit: ['width', 'height', 'backend'] },
  )
  const lava = useQuakeWaterControls(
    { liquid: 'lava', mode: 'quake', flow: [0, 0.15] },
    { store: stores.Lava, omit: ['width', 'height', 'tileSize', 'align', 'edges', 'backend'] },
  )
  return { scene: { wind, cloth, flag, moat, lava }, stores, reset: useLastingTuning(stores) }
}
