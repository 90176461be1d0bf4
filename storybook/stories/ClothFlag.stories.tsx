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
export const HeroBanner: Story = {
  ...example(HeroBannerExample, heroBannerSource, { introSeconds: 3 }),
  args: { wind: 0.4, pin: 'top', interactive: true },
}

/** There is no wind: the cape and the flag feel only the runner. `<Wind time>` gives both the game’s clock. */
export const Runner: Story = {
  ...example(RunnerExample, runnerSource),
  name: 'A runner with a cape and a flag',
  args: { wind: 0, shading: 'lit' },
}

/** `pin` takes a list of points, and `colliders` keeps it off the ground. */
export const Sheet: Story = {
  ...example(WashingExample, washingSource),
  name: 'A sheet tied by its corners',
  args: { pin: undefined, shading: 'lit', translucency: 0.4, interactive: true },
}
