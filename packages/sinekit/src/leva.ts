'use client'

import {
  clothControls,
  flagControls,
  poleControls,
  underwaterControls,
  waterControls,
  windControls,
} from './controls.js'
import { clothRules, flagRules, poleRules } from './leva/flagRules.js'
import { usePanel, type PanelOptions } from './leva/usePanel.js'
import { underwaterRules, waterRules } from './leva/waterRules.js'
import type {
  ClothFlagOptions,
  FlagpoleOptions,
  QuakeWaterOptions,
  UnderwaterOptions,
  WavingFlagOptions,
  WindOptions,
} from './types.js'

export type { PanelOptions }

/**
 * A leva panel for `<WavingFlag>`, or with `omit: ['fade']` for `<WavingFlags>`. Returns props to spread, starting
 * from `defaults`.
 */
export function useWavingFlagControls(
  defaults: WavingFlagOptions = {},
  panel?: PanelOptions,
): WavingFlagOptions {
  return usePanel(flagControls(), defaults, { name: 'WavingFlag', ...panel }, flagRules)
}

/** A leva panel for `<ClothFlag>`. Returns props to spread, starting from `defaults`. */
export function useClothFlagControls(
  defaults: ClothFlagOptions = {},
  panel?: PanelOptions,
): ClothFlagOptions {
  return usePanel(clothControls(), defaults, { name: 'ClothFlag', ...panel }, clothRules)
}

/** A leva panel for `<QuakeWater>`. Returns props to spread, starting from `defaults`. */
export function useQuakeWaterControls(
  defaults: QuakeWaterOptions = {},
  panel?: PanelOptions,
): QuakeWaterOptions {
  return usePanel(waterControls(), defaults, { name: 'QuakeWater', ...panel }, waterRules)
}

/** A leva panel for `<Wind>`. Returns props to spread, starting from `defaults`. */
export function useWindControls(defaults: WindOptions = {}, panel?: PanelOptions): WindOptions {
  return usePanel(windControls(), defaults, { name: 'Wind', ...panel })
}

/** A leva panel for `<Flagpole>`. Returns props to spread, starting from `defaults`. */
export function useFlagpoleControls(defaults: FlagpoleOptions = {}, panel?: PanelOptions): FlagpoleOptions {
  return usePanel(poleControls(), defaults, { name: 'Flagpole', ...panel }, poleRules)
}

/** A leva panel for `<Underwater>` or `<UnderwaterEffect>`. Returns props to spread, starting from `defaults`. */
export function useUnderwaterControls(
  defaults: UnderwaterOptions = {},
  panel?: PanelOptions,
): UnderwaterOptions {
  const controls = underwaterControls()
  // With `within`, each liquid has its own tint until one is ticked.
  if (defaults.within) controls.tint = { ...controls.tint, optional: true }
  return usePanel(controls, defaults, { name: 'Underwater', ...panel }, underwaterRules)
}
