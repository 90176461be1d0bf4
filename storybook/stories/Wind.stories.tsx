import type { Meta, StoryObj } from '@storybook/react-vite'
import type { WindProps } from 'sinekit'
import { windControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import BannersExample from './examples/Banners.tsx'
import bannersSource from './examples/Banners.tsx?raw'
import HeadlandExample from './examples/Headland.tsx'
import headlandSource from './examples/Headland.tsx?raw'

export default {
  title: 'Wind',
  ...documented(
    'Wind',
    windControls(),
    'Pinned flags hang, fly and flutter with it, each out of step with its neighbours.',
  ),
} satisfies Meta

type Story = StoryObj<WindProps>

const headland = example(HeadlandExample, headlandSource)

/** The default wind: fresh, with light gusts. */
export const Breeze: Story = headland

/** Gusts depend on time alone, so a given `time` always gives the same pose. */
export const Gusts: Story = { ...headland, args: { strength: 0.55, gusts: 1 } }

/** At full strength the cloth flies straight out. */
export const Gale: Story = { ...headland, args: { strength: 1, gusts: 0, direction: -0.2 } }

/** As the wind drops, the cloth sags and gathers into folds along the pole. */
export const NearlyCalm: Story = { ...headland, name: 'Nearly calm', args: { strength: 0.15 } }

/** With `pin="top"`, a banner hangs straight when it is calm and swings out in the wind. */
export const Banners: Story = {
  ...example(BannersExample, bannersSource),
  args: { strength: 0.35, gusts: 0.6 },
}
