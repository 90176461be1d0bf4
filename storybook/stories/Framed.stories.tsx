import type { Meta, StoryObj } from '@storybook/react-vite'
import type { FramedProps } from 'sinekit'
import { documented, framedControls } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import { split } from '../config/docs/splitArgs.ts'
import IslandExample from './examples/Island.tsx'
import islandSource from './examples/Island.tsx?raw'

export default {
  title: 'Framed',
  ...documented(
    'Framed',
    framedControls,
    'Put floors and backdrops outside it, and give camera controls `makeDefault`.',
  ),
} satisfies Meta

/** Resize the window, or drag to turn the scene: the island and its flag stay whole. */
export const Island: StoryObj<FramedProps> = {
  ...example(IslandExample, islandSource),
  args: split('from', [-0.3, 0.15, 1]),
}
