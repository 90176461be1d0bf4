import type { Preview } from '@storybook/react-vite'
import { addons } from 'storybook/preview-api'
import { themes } from 'storybook/theming'
import { CodeFeed } from './codePanel/CodeFeed.tsx'
import { forgetPickedFilesOnReset } from './docs/forgetPickedFiles.ts'
import './docs/phone.css'
import { renderers } from './stage/renderers.ts'
import { Stage } from './stage/Stage.tsx'

// A docs page has its controls in this frame.
forgetPickedFilesOnReset(addons.getChannel())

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
  decorators: [
    (story, { globals, parameters, viewMode }) => (
      <Stage
        renderer={globals.renderer}
        frameloop={parameters.frameloop}
        height={parameters.stageHeight ?? (viewMode === 'docs' ? 420 : '100vh')}
      >
        {/* Called here, because the call also writes the code shown, which must keep up off screen too. */}
        {story()}
      </Stage>
    ),
    (story, context) => (
      <>
        {story()}
        {context.viewMode === 'story' && <CodeFeed context={context} />}
      </>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: { theme: themes.dark },
    options: {
      storySort: {
        order: [
          'Introduction',
          'PageCanvas',
          'Framed',
          'WavingFlag',
          'Wind',
          'Flagpole',
          'ClothFlag',
          'WavingFlags',
          'QuakeWater',
          'useQuakeWaterTexture',
          'Underwater',
          'useLiquids',
          'Recipes',
        ],
      },
    },
  },
}

export default preview
