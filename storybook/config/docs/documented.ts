import type { Args, ArgTypes } from '@storybook/react-vite'
import type * as kit from 'sinekit'
import { poleControls, windControls, type Control } from 'sinekit/core'
import docs from 'virtual:prop-docs'
import type { PropDoc } from './apiDoc.ts'
import { axesOf, switchOf } from './splitArgs.ts'

/** The kit's `Control` holds at most two numbers. */
type Ranges = Record<string, Omit<Control, 'value'> & { value: Control['value'] | readonly number[] }>
type Input = Pick<ArgTypes[string], 'control' | 'options'>

/** Ranges for the props that the kit's panels leave out. */
const moreControls: Ranges = {
  ...poleControls(),
  repeat: { value: 1, min: 0.25, max: 24, step: 0.25 },
  offset: { value: 0, min: -1, max: 1, step: 0.01 },
  mount: { ...poleControls().mount, optional: true },
  direction: { ...windControls().direction, optional: true },
}

export const framedControls: Ranges = {
  margin: { value: 0.05, min: 0, max: 0.45, step: 0.01 },
  fov: { value: 25, min: 5, max: 90, step: 1 },
  from: { value: [0, 0, 1], min: -1, max: 1, step: 0.05 },
}

/** Sizes that every component takes. Much more would be past the limit for a globe of flags. */
const resolutionInput: Input = { control: 'select', options: [16, 32, 64, 128, 256, 512] }

function rangedInput({ value, options, min, max, step }: Ranges[string]): Input {
  if (options) return { control: options.length > 3 ? 'select' : 'inline-radio', options }
  if (typeof value === 'string') return { control: 'color' }
  return { control: typeof value === 'boolean' ? 'boolean' : { type: 'range', min, max, step } }
}

/** For the props that the kit gives no range. */
function typedInput({ type }: PropDoc): Input {
  if (type.startsWith('PictureSource')) return { control: { type: 'file', accept: 'image/*' } }
  return { control: type === 'string' ? 'text' : type === 'boolean' && 'boolean' }
}

/** A docs page's prop table, controls and default args. Controls for props that `name` lacks are left out. */
export function documented(name: keyof typeof kit | 'LevelLiquidOptions', controls: Ranges, notes: string) {
  const { description, props } = docs[name]
  const argTypes: ArgTypes = {}
  const defaults: Args = {}
  for (const prop of new Set(['mode', 'map', ...Object.keys(controls), ...Object.keys(props)])) {
    const doc = props[prop]
    if (!doc) continue
    const control = controls[prop] ?? moreControls[prop]
    const row = {
      ...(prop === 'resolution' ? resolutionInput : control ? rangedInput(control) : typedInput(doc)),
      description: doc.description,
      table: { type: { summary: doc.type }, defaultValue: { summary: doc.default } },
    }
    const value = control?.optional ? undefined : control?.value
    for (const [i, axis] of (axesOf[prop] ?? ['']).entries()) {
      argTypes[prop + axis] = { ...row, name: axis ? `${prop}[${i}]` : prop }
      // Every prop gets an entry, because the table follows the order of the args.
      defaults[prop + axis] = Array.isArray(value) ? value[i] : value
    }
    const arg = switchOf[prop]
    if (arg) {
      argTypes[arg] = {
        name: `${prop} (on or off)`,
        control: 'boolean',
        description: `Off gives \`${prop}={false}\`.`,
      }
      argTypes[prop].if = { arg }
      defaults[arg] = true
    }
  }
  return {
    argTypes,
    args: defaults,
    parameters: { defaults, docs: { description: { component: `${description} ${notes}` } } },
  }
}
