import type { Meta, StoryObj } from '@storybook/react-vite'
import type { QuakeWaterProps } from 'sinekit'
import { waterControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import { split } from '../config/docs/splitArgs.ts'
import { picture } from '../config/docs/pictureArg.ts'
import ExpanseExample from './examples/Expanse.tsx'
import expanseSource from './examples/Expanse.tsx?raw'
import FountainExample from './examples/Fountain.tsx'
import fountainSource from './examples/Fountain.tsx?raw'
import KnotExample from './examples/Knot.tsx'
import knotSource from './examples/Knot.tsx?raw'
import LevelExample from './examples/Level.tsx'
import levelSource from './examples/Level.tsx?raw'
import SunsetExample from './examples/Sunset.tsx'
import sunsetSource from './examples/Sunset.tsx?raw'
import VideoExample from './examples/Video.tsx'
import videoSource from './examples/Video.tsx?raw'
import WaterExample from './examples/Water.tsx'
import waterSource from './examples/Water.tsx?raw'

export default {
  title: 'QuakeWater',
  ...documented(
    'QuakeWater',
    waterControls(),
    'It lies in the XY plane, facing +z, and also takes every `<mesh>` prop.',
  ),
} satisfies Meta

type Story = StoryObj<QuakeWaterProps>

const water = example(WaterExample, waterSource)

/** With no props, rows shift and then columns. */
export const ModeXY: Story = { ...water, name: 'Mode xy' }

/** Columns shift and then rows. */
export const ModeYX: Story = { ...water, name: 'Mode yx', args: { mode: 'yx', liquid: 'portal' } }

/** Only rows shift, each by a whole number of texels. */
export const ModeX: Story = { ...water, name: 'Mode x', args: { mode: 'x', liquid: 'slime' } }

/** Only columns shift. */
export const ModeY: Story = { ...water, name: 'Mode y', args: { mode: 'y' } }

/** The turbulence of the 1996 software renderer, whose wave is two tiles long. */
export const ModeQuake: Story = { ...water, name: 'Mode quake', args: { mode: 'quake', liquid: 'lava' } }

/** `map` takes a URL. Pick a file of your own in the controls. */
export const Picture: Story = {
  ...water,
  name: 'Picture from a file',
  args: { map: picture('mosaic.svg'), filter: 'smooth', width: 6, amplitude: 1 / 32 },
}

/** `edges="clamp"` shows a picture once, with nothing wrapping in. Switch it to `"wrap"` and watch the borders. */
export const Clamped: Story = {
  ...water,
  name: 'Clamped edges',
  args: {
    map: picture('sunrise.svg'),
    edges: 'clamp',
    width: 6,
    tileSize: 6,
    amplitude: 1 / 40,
    waves: 2,
    filter: 'smooth',
  },
}

/** A built-in liquid, eight tiles each way. Try the others in the controls. */
export const Expanse: Story = { ...example(ExpanseExample, expanseSource), args: { width: 16, height: 16 } }

/** With `shading="lit"`, it takes lights and shadows as a standard material does. */
export const Lit: Story = {
  ...example(FountainExample, fountainSource),
  name: 'Lit, with shadows',
  args: { shading: 'lit', align: 'world', roughness: 0.4, resolution: 256 },
}

/** `relief` tilts the normals by the warp's own sines, so the sky and the sun ripple in step with it. */
export const Relief: Story = {
  ...example(SunsetExample, sunsetSource),
  args: { shading: 'lit', align: 'world', relief: 0.3, roughness: 0.2, resolution: 256 },
}

/**
 * The pool is three planes that `align="world"` joins without a seam, and they share one warp. `flow` makes the lava
 * fall. The controls act on the pool.
 */
export const Level: Story = {
  ...example(LevelExample, levelSource),
  name: 'A level',
  args: { align: 'world' },
}

/** Any geometry can take the plane's place. */
export const TorusKnot: Story = {
  ...example(KnotExample, knotSource),
  name: 'Torus knot',
  args: { liquid: 'slime', shading: 'lit', roughness: 0.3, ...split('flow', [0.2, 0]), resolution: 256 },
}

/** A video is warped on the GPU, through the same tables. */
export const Video: Story = {
  ...example(VideoExample, videoSource),
  args: { width: 6.4, height: 3.6, tileSize: 6.4, amplitude: 1 / 64, waves: 2, filter: 'smooth' },
}
