import type { ElementType } from 'react'
import { ClothFlag, Flagpole, QuakeWater, WavingFlag, Wind } from 'sinekit'
import {
  clothControls,
  flagControls,
  poleControls,
  waterControls,
  windControls,
  type Controls,
} from 'sinekit/core'
import {
  useClothFlagControls,
  useFlagpoleControls,
  useQuakeWaterControls,
  useWavingFlagControls,
  useWindControls,
  type PanelOptions,
} from 'sinekit/leva'

/** One of the kit's components, with its panel. */
export interface Part {
  name: string
  Component: ElementType
  controls: Controls
  useControls: (defaults: object, panel: PanelOptions) => object
}

const part = (
  name: string,
  Component: ElementType,
  controls: Controls,
  useControls: Part['useControls'],
): Part => ({ name, Component, controls, useControls })

/** The studio offers none of these, in its panel or in its links. */
export const unofferedProps = ['weight', 'stiffness', 'wall']

const offered = (controls: Controls): Controls =>
  Object.fromEntries(Object.entries(controls).filter(([name]) => !unofferedProps.includes(name)))

export const parts = {
  flag: part('WavingFlag', WavingFlag, offered(flagControls()), useWavingFlagControls),
  cloth: part('ClothFlag', ClothFlag, offered(clothControls()), useClothFlagControls),
  water: part('QuakeWater', QuakeWater, waterControls(), useQuakeWaterControls),
  pole: part('Flagpole', Flagpole, poleControls(), useFlagpoleControls),
  wind: part('Wind', Wind, windControls(), useWindControls),
}
