/** What `remember` last kept under this name. Nothing, if the browser blocks storage or the text is damaged. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`sinekit:${name}`) ?? 'null') ?? undefined
  } catch {
    return undefined
  }
}

/** Keeps a value on this device. */
export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`sinekit:${name}`, JSON.stringify(value))
  } catch {
    // Where storage is blocked or full, the page works on without it.
  }
}
