import type { Meta, StoryObj } from '@storybook/react-vite'
import type { UnderwaterProps } from 'sinekit'
import { underwaterControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import FloodedHallExample from './examples/FloodedHall.tsx'
import floodedHallSource from './examples/FloodedHall.tsx?raw'

export default {
  title: 'Underwater',
  ...documented('Underwater', underwaterControls(), 'Above the surface it costs no pass.'),
} satisfies Meta

type Story = StoryObj<UnderwaterProps>

/** Press **Dive**. With `below={0}`, the view wobbles from the moment that the camera goes under. */
export const FloodedHall: Story = {
  ...example(FloodedHallExample, floodedHallSource),
  name: 'Flooded hall',
  args: { below: 0, tintOpacity: 0.18 },
}
