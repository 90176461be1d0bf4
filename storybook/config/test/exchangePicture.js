import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const RENDERER_COUNT = 3
const folder = join(import.meta.dirname, '../../node_modules/.cache/story-pictures')
const picturesByStory = new Map()

/** A browser command: takes one renderer's picture of a story, and answers with those that others have drawn so far. */
export function exchangePicture(_, storyId, renderer, picture) {
  // Saved only for a person to look at after a failure.
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, `${storyId}.${renderer}.png`), picture.split(',')[1], 'base64')

  const others = (picturesByStory.get(storyId) ?? []).filter((other) => other.renderer !== renderer)
  const all = [...others, { renderer, picture }]
  // A full set is dropped, so that a rerun in watch mode starts afresh.
  picturesByStory.set(storyId, all.length < RENDERER_COUNT ? all : [])
  return others
}
