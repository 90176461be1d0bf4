import type { StoryContext } from '@storybook/react-vite'
import { expect } from 'storybook/test'

/** Nothing of the story is cut off, and its canvas fills the stage unless it is part of a page. */
export async function expectToFitFrame({ canvasElement, parameters }: StoryContext) {
  const stage = canvasElement.firstElementChild!
  const size = [stage.clientWidth, stage.clientHeight]
  await expect([stage.scrollWidth, stage.scrollHeight], 'size of all that the story holds').toEqual(size)
  if (parameters.partOfPage) return
  const canvas = stage.querySelector('canvas')!
  await expect([canvas.clientWidth, canvas.clientHeight], 'size of the canvas').toEqual(size)
}
