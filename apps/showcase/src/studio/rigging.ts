import { parts } from './parts.js'
import type { Settings } from './settings.js'

/** A row of buttons in the flag studio. */
export interface Switch {
  options: Record<string, (settings: Settings) => Settings>
  /** The option that is pressed. */
  shown: (settings: Settings) => string | undefined
}

const STRONG_GUSTS = 0.7

const onPole = (settings: Settings, pole: Settings['pole']): Settings => ({
  ...settings,
  pole: { ...(settings.pole ?? settings.removedPole), hoist: undefined, mount: undefined, ...pole },
})

const inWind = ({ props: { wind: strength, ...props }, ...settings }: Settings, gusts: number): Settings => ({
  ...settings,
  props,
  wind: { strength, ...settings.wind, gusts },
})

export const rigging = {
  Pole: {
    options: {
      'No pole': ({ pole, ...settings }) => ({ ...settings, removedPole: pole ?? settings.removedPole }),
      Mast: (settings) => onPole(settings, {}),
      'Half-mast': (settings) => onPole(settings, { hoist: 0.5 }),
      Crossbar: (settings) => onPole(settings, { mount: 'crossbar' }),
    },
    shown({ pole }) {
      if (!pole) return 'No pole'
      if (pole.mount) return pole.mount === 'crossbar' ? 'Crossbar' : undefined
      return pole.hoist === 0.5 ? 'Half-mast' : 'Mast'
    },
  },
  Wind: {
    options: {
      Steady: (settings) => inWind(settings, 0),
      'Light gusts': (settings) => inWind(settings, parts.wind.controls.gusts.value as number),
      'Strong gusts': (settings) => inWind(settings, STRONG_GUSTS),
    },
    shown({ wind }) {
      if (!wind) return undefined
      if (wind.gusts === undefined) return 'Light gusts'
      return wind.gusts === 0 ? 'Steady' : 'Strong gusts'
    },
  },
  Cloth: {
    options: {
      'Smooth waves': (settings) => ({
        ...settings,
        cloth: undefined,
        props: { ...settings.props, interactive: undefined },
      }),
      'Cloth you can touch': (settings) => ({
        ...settings,
        cloth: true,
        props: { ...settings.props, interactive: true },
      }),
    },
    shown: ({ cloth }) => (cloth ? 'Cloth you can touch' : 'Smooth waves'),
  },
} satisfies Record<string, Switch>
