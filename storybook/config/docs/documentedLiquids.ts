import type { ArgTypes } from '@storybook/react-vite'
import { waterControls } from 'sinekit/core'
import docs from 'virtual:prop-docs'
import { documented } from './documented.ts'

const argument = (summary: string, description: string): ArgTypes[string] => ({
  description,
  control: false,
  type: { name: 'other', value: summary, required: true },
  table: { type: { summary }, category: 'Arguments' },
})

/** The page of `useLiquids`. Its controls start unset, because one that is set overrides the example's own choice. */
export function documentedLiquids(notes: string) {
  const options = Object.entries(documented('LevelLiquidOptions', waterControls(), '').argTypes)
  const category = 'Options that select answers with'
  const argTypes: ArgTypes = {
    root: argument('Object3D | RefObject<Object3D | null> | null | undefined', 'The level, or a ref to it.'),
    select: argument(
      'LiquidSelector',
      'Takes each material. Answer with options or `true` for a liquid, and with anything falsy for any other.',
    ),
    ...Object.fromEntries(
      options.map(([name, row]) => [name, { ...row, table: { ...row.table, category } }]),
    ),
  }
  const description = { component: `${docs.useLiquids.description} ${notes}` }
  return { argTypes, parameters: { docs: { description } } }
}
