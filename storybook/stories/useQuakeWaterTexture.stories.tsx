import type { Meta, StoryObj } from '@storybook/react-vite'
import type { QuakeWaterTextureOptions } from 'sinekit'
import { waterControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import { split } from '../config/docs/splitArgs.ts'
import { picture } from '../config/docs/pictureArg.ts'
import ForceFieldExample from './examples/ForceField.tsx'
import forceFieldSource from './examples/ForceField.tsx?raw'
import MoltenRockExample from './examples/MoltenRock.tsx'
import moltenRockSource from './examples/MoltenRock.tsx?raw'

export default {
  title: 'useQuakeWaterTexture',
  ...documented(
    'useQuakeWaterTexture',
    waterControls(),
    'Call it inside a `<Canvas>`, with the options in the table.',
  ),
} satisfies Meta

type Story = StoryObj<QuakeWaterTextureOptions>

/** One texture as both `map` and `emissiveMap` of a standard material. */
export const GlowingLava: Story = {
  ...example(MoltenRockExample, moltenRockSource),
  name: 'Glowing lava',
  args: { liquid: 'lava', ...split('repeat', [4, 2]), resolution: 256 },
}

/** As an `alphaMap`, which holds data and so has no colour space. */
export const ForceField: Story = {
  ...example(ForceFieldExample, forceFieldSource),
  name: 'Force field',
  args: {
    map: picture('honeycomb.svg'),
    ...split('repeat', [18, 3]),
    ...split('flow', [0, 0.1]),
    amplitude: 1 / 32,
    filter: 'smooth',
  },
}
