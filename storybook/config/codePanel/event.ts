/** Carries the open story's code from the preview to the Code panel. */
export const CODE_WRITTEN = 'sinekit/code-written'
