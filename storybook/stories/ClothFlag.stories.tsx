import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ClothFlagProps } from 'sinekit'
import { clothControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import HeroBannerExample from './examples/HeroBanner.tsx'
import heroBannerSource from './examples/HeroBanner.tsx?raw'
import RunnerExample from './examples/Runner.tsx'
import runnerSource from './examples/Runner.tsx?raw'
import WashingExample from './examples/Washing.tsx'
import washingSource from './examples/Washing.tsx?raw'

export default {
  title: 'ClothFlag',
  ...documented(
    'ClothFlag',
    clothControls(),
    'It is simulated on the CPU, and also takes every `<mesh>` prop.',
  ),
} satisfies Meta

type Story = StoryObj<ClothFlagProps>

/** Brush it with the pointer, or drag it. */
export const HeroBanner: Story = example(HeroBannerExample, heroBannerSource, { introSeconds: 3 })

/**
 * The cape, its collider and the pole ride on the bones of a glTF figure. There is no wind, so the cloth feels only the
 * runner. `<Wind time>` gives it the game’s clock. The controls act on the cape.
 */
export const Runner: Story = {
  ...example(RunnerExample, runnerSource),
  name: 'A runner with a cape and a flag',
}

/** `pin` takes a list of points, and `colliders` keeps it off the ground. */
export const Sheet: Story = {
  ...example(WashingExample, washingSource),
  name: 'A sheet tied by its corners',
  args: { pin: undefined, shading: 'lit', translucency: 0.4, interactive: true },
}
