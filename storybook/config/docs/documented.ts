import type { Args, ArgTypes } from '@storybook/react-vite'
import type * as kit from 'sinekit'
import type { Control, Controls } from 'sinekit/core'
import docs from 'virtual:prop-docs'
import type { PropDoc } from './apiDoc.ts'

type Input = Pick<ArgTypes[string], 'control' | 'options'>

function rangedInput({ value, options, min, max, step }: Control): Input {
  if (options) return { control: options.length > 3 ? 'select' : 'inline-radio', options }
  if (typeof value === 'number') return { control: { type: 'range', min, max, step } }
  if (typeof value === 'string') return { control: 'color' }
  return { control: typeof value === 'boolean' ? 'boolean' : 'object' }
}

/** For the props that the kit gives no range. */
function typedInput({ type }: PropDoc): Input {
  if (type.startsWith('PictureSource')) return { control: { type: 'file', accept: 'image/*' } }
  if (type === 'boolean') return { control: 'boolean' }
  return { control: type.startsWith('number') ? 'number' : false }
}

/** A docs page's prop table, controls and default args. Controls for props that `name` lacks are left out. */
export function documented(name: keyof typeof kit, controls: Controls, notes: string) {
  const { description, props } = docs[name]
  const argTypes: ArgTypes = {}
  const defaults: Args = {}
  for (const prop of new Set(['mode', 'map', ...Object.keys(controls), ...Object.keys(props)])) {
    const doc = props[prop]
    if (!doc) continue
    const control = controls[prop]
    argTypes[prop] = {
      ...(control ? rangedInput(control) : typedInput(doc)),
      description: doc.description,
      table: { type: { summary: doc.type }, defaultValue: { summary: doc.default } },
    }
    // Every prop gets an entry, because the table follows the order of the args.
    defaults[prop] = control?.optional ? undefined : control?.value
  }
  return {
    argTypes,
    args: defaults,
    parameters: { defaults, docs: { description: { component: `${description} ${notes}` } } },
  }
}
