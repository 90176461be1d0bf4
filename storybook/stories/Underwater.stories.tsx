import type { Meta, StoryObj } from '@storybook/react-vite'
import type { UnderwaterProps } from 'sinekit'
import { underwaterControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import PoolExample from './examples/Pool.tsx'
import poolSource from './examples/Pool.tsx?raw'

export default {
  title: 'Underwater',
  ...documented('Underwater', underwaterControls(), 'Above the surface it costs no pass.'),
} satisfies Meta

type Story = StoryObj<UnderwaterProps>

/** Drag to come up. The view wobbles while the camera is under the surface, and takes its tint from the liquid. */
export const Pool: Story = {
  // WebGPURenderer blends the water and the fog in linear light.
  ...example(PoolExample, poolSource, { tolerance: { webgl: 24 } }),
  args: { tint: undefined },
}
