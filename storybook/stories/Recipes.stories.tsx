import type { Meta, StoryObj } from '@storybook/react-vite'
import { example } from '../config/docs/example.tsx'
import ByRefExample from './examples/ByRef.tsx'
import byRefSource from './examples/ByRef.tsx?raw'
import FullViewExample from './examples/FullView.tsx'
import fullViewSource from './examples/FullView.tsx?raw'
import GltfLevelExample from './examples/GltfLevel.tsx'
import gltfLevelSource from './examples/GltfLevel.tsx?raw'
import LiveTextExample from './examples/LiveText.tsx'
import liveTextSource from './examples/LiveText.tsx?raw'
import MedalTableExample from './examples/MedalTable.tsx'
import medalTableSource from './examples/MedalTable.tsx?raw'

/** Short answers to common jobs. They have no controls: copy the code, and change it. */
const meta: Meta = { title: 'Recipes', parameters: { controls: { disable: true } } }
export default meta

/** Point at the canvas, and the wind rises. Every prop is a property of the `ref`, so no frame needs a React render. */
export const ByRef: StoryObj = { ...example(ByRefExample, byRefSource), name: 'Animating by ref' }

/** The cloth takes the viewport's size, and the picture fills it as `object-fit: cover` does. */
export const FullView: StoryObj = {
  ...example(FullViewExample, fullViewSource),
  name: 'Fitting the viewport',
}

/** Type in the box. Each new canvas is a new picture, and the old one is freed. */
export const LiveText: StoryObj = { ...example(LiveTextExample, liveTextSource), name: 'Live text' }

/** The file's materials are named `water` and `lava`. Drag upward to take the camera under the water. */
export const GltfLevel: StoryObj = {
  // WebGPURenderer blends the water in linear light.
  ...example(GltfLevelExample, gltfLevelSource, { tolerance: { webgl: 24 } }),
  name: 'A glTF level',
}

/** Each of 200 rows has a drei `<View>`, and one canvas over the page draws those that are on screen. */
export const MedalTable: StoryObj = {
  ...example(MedalTableExample, medalTableSource, { partOfPage: true, needsWindow: true }),
  // drei's `<View>` measures from the bottom of the canvas, and WebGPURenderer from the top.
  globals: { renderer: 'webgl' },
  // It has no scene of its own for the checks to read, so `pages.test.ts` scrolls it instead.
  tags: ['!test'],
  name: 'Flags in a table',
}
