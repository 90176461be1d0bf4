import type { Meta, StoryObj } from '@storybook/react-vite'
import type { WavingFlagsProps } from 'sinekit'
import { flagControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import { picture } from '../config/docs/pictureArg.ts'
import BuntingExample from './examples/Bunting.tsx'
import buntingSource from './examples/Bunting.tsx?raw'
import GalleryExample from './examples/Gallery.tsx'
import gallerySource from './examples/Gallery.tsx?raw'
import GlobeExample from './examples/Globe.tsx'
import globeSource from './examples/Globe.tsx?raw'
import StadiumExample from './examples/Stadium.tsx'
import stadiumSource from './examples/Stadium.tsx?raw'
import StreetExample from './examples/Street.tsx'
import streetSource from './examples/Street.tsx?raw'

export default {
  title: 'WavingFlags',
  ...documented(
    'WavingFlags',
    flagControls(),
    'Each entry of `flags` may have its own `map`, `position`, `rotation`, `scale`, `phase`, `color`, `wind`, ' +
      '`hoist` and `direction`, and the other ' +
      "props are shared. The countries' flags and names are from flag-icons, by Panayiotis Lipiridis (MIT).",
  ),
} satisfies Meta

type Story = StoryObj<WavingFlagsProps>

const gallery = example(GalleryExample, gallerySource)

/** Every flag of flag-icons, in an even spiral. Pointer events give the entry's index as `instanceId`. */
export const World: Story = {
  ...example(GlobeExample, globeSource),
  name: 'Flags of the world',
  args: { width: 0.65, waves: 1.25, segments: 12, resolution: 128 },
}

/** One white cut-out, tinted by each entry's `color` and pinned along its top. `gravity` hangs it plumb from a sagging cord. */
export const Bunting: Story = {
  ...example(BuntingExample, buntingSource),
  args: {
    map: picture('pennant.svg'),
    width: 0.55,
    pin: 'top',
    anchor: 'pin',
    gravity: 'world',
    waves: 1,
    segments: 8,
  },
}

/** Three thousand flags on masts, in two draw calls. */
export const Stadium: Story = {
  // It is nearly all edges. WebGPURenderer smooths them in linear light, and its back ends sample them differently.
  ...example(StadiumExample, stadiumSource, { tolerance: { webgl: 32, webgpu: 16 } }),
  args: { pole: true, color: '#ffffff', width: 0.8, waves: 1.25, segments: 6 },
}

/** Banners on crossbars, with a `poleColor` and a `finial` of their own. Each gust runs down the street. */
export const Street: Story = {
  // WebGPURenderer blends fog in linear light.
  ...example(StreetExample, streetSource, { tolerance: { webgl: 28 } }),
}

/** Twelve pictures in one draw call. Each flag has a phase of its own. */
export const ModeX: Story = { ...gallery, name: 'Mode x' }

/** The same diagonal wave as a single flag's. */
export const ModeDiagonal: Story = { ...gallery, name: 'Mode diagonal', args: { mode: 'diagonal' } }

/** The same two crossing waves as a single flag's. */
export const ModeXY: Story = { ...gallery, name: 'Mode xy', args: { mode: 'xy' } }
