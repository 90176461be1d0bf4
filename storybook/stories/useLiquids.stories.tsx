import type { Meta, StoryObj } from '@storybook/react-vite'
import type { LevelLiquidOptions } from 'sinekit'
import { waterControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import ForgeExample from './examples/Forge.tsx'
import forgeSource from './examples/Forge.tsx?raw'

const { argTypes, parameters } = documented('useQuakeWaterTexture', waterControls(), '')
const { mode, amplitude, waves, speed, paused } = argTypes
const description =
  'Gives the liquid to every mesh under `root` whose material `select` answers with options or `true`. ' +
  'It takes the options of `<QuakeWater>` but for size and look, which the level has already.'

export default {
  title: 'useLiquids',
  argTypes: { mode, amplitude, waves, speed, paused },
  parameters: { defaults: parameters.defaults, docs: { description: { component: description } } },
} satisfies Meta

/**
 * Three liquids at three heights, each with its own `opacity` or `glow`. Fly into them: one `<Underwater within>` finds
 * the pool and its tint, and the cellar under the lava is dry. The water is one instanced tile, which `align: 'world'`
 * joins without a seam, and the others move under a light map that stays still.
 */
export const Level: StoryObj<LevelLiquidOptions> = {
  ...example(ForgeExample, forgeSource),
  name: 'A level to fly through',
}
