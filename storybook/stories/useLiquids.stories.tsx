import type { Meta, StoryObj } from '@storybook/react-vite'
import type { LevelLiquidOptions } from 'sinekit'
import { documentedLiquids } from '../config/docs/documentedLiquids.ts'
import { example } from '../config/docs/example.tsx'
import ForgeExample from './examples/Forge.tsx'
import forgeSource from './examples/Forge.tsx?raw'

export default {
  title: 'useLiquids',
  ...documentedLiquids(
    'Call it inside a `<Canvas>`. Here, a control that you set acts on all three liquids.',
  ),
} satisfies Meta

/**
 * Three liquids at three heights, each with its own `opacity` or `glow`. Fly into them: one `<Underwater within>` finds
 * the pool and its tint, the tunnel between the two pools of water is flooded, and the cellar under the lava is dry.
 * The water is one instanced tile, which `align: 'world'`
 * joins without a seam, and the others move under a light map that stays still.
 */
export const Level: StoryObj<LevelLiquidOptions> = {
  // WebGPURenderer blends in linear light, so bright things show more through the water.
  ...example(ForgeExample, forgeSource, { tolerance: { webgl: 56 } }),
  name: 'A level to fly through',
}
