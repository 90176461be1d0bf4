import type { Meta, StoryObj } from '@storybook/react-vite'
import type { PageCanvasProps } from 'sinekit'
import { documented, framedControls } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import ClubPageExample from './examples/ClubPage.tsx'
import clubPageSource from './examples/ClubPage.tsx?raw'

export default {
  title: 'PageCanvas',
  ...documented(
    'PageCanvas',
    framedControls,
    'It draws nothing while it is off screen, holds still under `prefers-reduced-motion`, and also takes the props of `<Canvas>`.',
  ),
} satisfies Meta

/** With no CSS, it is as wide as its parent and three quarters as high. */
export const InAnArticle: StoryObj<PageCanvasProps> = {
  ...example(ClubPageExample, clubPageSource, { partOfPage: true }),
  name: 'In an article',
}
