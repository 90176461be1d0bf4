import type { Notice } from './NoticeBar.js'

/** An error whose message is written for the user. */
export class Refusal extends Error {}

/** Any other error is the browser's or a library's. Its words go to the console, and the user reads `otherwise`. */
export function noticeFor(error: unknown, otherwise: string): Notice {
  if (error instanceof Refusal) return { text: error.message, isError: true }
  console.error(error)
  return { text: otherwise, isError: true }
}
