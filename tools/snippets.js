import { readFileSync } from 'node:fs'

/** The TypeScript code blocks of a Markdown file. */
export const snippetsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^```tsx?\n(.*?)^```$/gms)].map(([, code]) => code)
