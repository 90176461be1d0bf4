import type { Channel } from 'storybook/internal/channels'
import { RESET_STORY_ARGS } from 'storybook/internal/core-events'

/** Storybook leaves a file in its input if Reset brings back a story's own picture, and picking it again is then no change. */
export function forgetPickedFilesOnReset(channel: Channel): void {
  channel.on(RESET_STORY_ARGS, () => {
    for (const input of document.querySelectorAll<HTMLInputElement>('input[type=file]')) input.value = ''
  })
}
