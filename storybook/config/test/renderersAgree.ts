import type { RootState } from '@react-three/fiber'
import type { StoryContext } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { commands } from 'vitest/browser'
import type { RendererName } from '../stage/renderers.ts'
import { differingShare, settledPicture } from './picture.ts'

declare module 'vitest/browser' {
  interface BrowserCommands {
    exchangePicture(
      storyId: string,
      renderer: RendererName,
      picture: string,
    ): Promise<{ renderer: RendererName; picture: string }[]>
  }
}

/** Two pictures agree if no more than `MAX_SHARE` of them differs by more than this many levels of 255. */
const LEVELS = 12
const MAX_SHARE = 0.01

/** Holds this renderer's picture against those that the others drew earlier in the run. */
export async function expectRenderersToAgree(state: RootState, { id, globals, parameters }: StoryContext) {
  const picture = await settledPicture(state, parameters.introSeconds)
  for (const other of await commands.exchangePicture(id, globals.renderer, picture)) {
    const pair = [globals.renderer, other.renderer]
    const levels = Math.max(...pair.map((renderer) => parameters.tolerance?.[renderer] ?? LEVELS))
    await expect(
      await differingShare(picture, other.picture, levels),
      `share that differs between ${pair.join(' and ')} (see node_modules/.cache/story-pictures)`,
    ).toBeLessThan(MAX_SHARE)
  }
}
