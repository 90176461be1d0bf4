import type { StoryContext } from '@storybook/react-vite'
import { useEffect } from 'react'
import { addons } from 'storybook/preview-api'
import { CODE_WRITTEN } from './event.ts'

/** Sends the Code panel the story's code, each time that the story renders. */
export function CodeFeed({ context }: { context: StoryContext }) {
  useEffect(() => {
    const written: Promise<string> = context.parameters.docs.source.transform('', context)
    written.then((code) => addons.getChannel().emit(CODE_WRITTEN, code))
  }, [context])
  return null
}
