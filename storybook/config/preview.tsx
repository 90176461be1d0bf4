import type { Preview } from '@storybook/react-vite'
import { themes } from 'storybook/theming'
import { renderers } from './stage/renderers.ts'
import { Stage } from './stage/Stage.tsx'

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    renderer: {
      description: 'The three.js renderer that draws the stories',
      toolbar: {
        icon: 'lightning',
        dynamicTitle: true,
        items: Object.entries(renderers).map(([value, title]) => ({ value, title })),
      },
    },
  },
  initialGlobals: { renderer: 'webgl' },
  decorators: [
    (Story, { globals, parameters, viewMode }) => (
      <Stage
        renderer={globals.renderer}
        frameloop={parameters.frameloop}
        height={viewMode === 'docs' ? 420 : '100vh'}
      >
        <Story />
      </Stage>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: { codePanel: true, theme: themes.dark },
    options: {
      storySort: {
        order: [
          'Introduction',
          'WavingFlag',
          'Wind',
          'Flagpole',
          'WavingFlags',
          'QuakeWater',
          'useQuakeWaterTexture',
          'Underwater',
          'useLiquids',
        ],
      },
    },
  },
}

export default preview
