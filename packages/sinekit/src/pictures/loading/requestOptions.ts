/** What `fetch` takes, such as `credentials` and `headers`, or a function that gives it for a URL. */
export type PictureRequestOptions = RequestInit | ((url: string) => RequestInit | undefined)

let current: PictureRequestOptions | undefined

/** Sets how pictures are requested from now on. With no argument, it restores the default. */
export function setPictureRequestOptions(options?: PictureRequestOptions): void {
  current = options
}

export const requestOptionsFor = (url: string): RequestInit =>
  (typeof current === 'function' ? current(url) : current) ?? {}
