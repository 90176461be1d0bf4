import { loadUrl } from './loading/loadFile.js'
import { Picture } from './Picture.js'
import type { Texels } from './texels.js'

/** How long a loaded picture is kept for the suspended component that asked for it. React may have dropped that. */
const KEEP_MS = 10_000

/** An object may change while nobody follows it, so its picture is forgotten with its last user. */
const byObject = /* @__PURE__ */ new WeakMap<object, Picture>()
const byUrl = /* @__PURE__ */ new Map<string, WeakRef<Picture>>()
const collected = /* @__PURE__ */ new FinalizationRegistry<string>((url) => {
  if (!byUrl.get(url)?.deref()) byUrl.delete(url)
})

function pictureOfUrl(url: string): Picture {
  let picture = byUrl.get(url)?.deref()
  if (!picture) {
    picture = new Picture(url, (signal) => loadUrl(url, signal))
    byUrl.set(url, new WeakRef(picture))
    collected.register(picture, url)
  }
  return picture
}

function pictureOfObject(source: object): Picture {
  const picture = byObject.get(source) ?? new Picture(source)
  picture.onUnused = () => byObject.get(source) === picture && byObject.delete(source)
  byObject.set(source, picture)
  return picture
}

/** The one `Picture` of a source. Subscribe to it at once. Any value is taken, and none throws. */
export function getPicture(source: unknown): Picture {
  if (typeof source === 'string') return pictureOfUrl(source)
  return typeof source === 'object' && source ? pictureOfObject(source) : new Picture(source)
}

/** A URL's picture, if that has been loaded and is still kept. */
export function findReadyPicture(url: string): Picture | undefined {
  const picture = byUrl.get(url)?.deref()
  return picture?.isReady ? picture : undefined
}

/** Call when a failure has been reported, so that the next user of a URL tries it again. */
export function forgetFailure(source: unknown): void {
  // Later, so that all who mount along with this user see the same failure.
  if (typeof source === 'string') setTimeout(() => byUrl.get(source)?.deref()?.error && byUrl.delete(source))
}

const keep = (): void => {}

/** For the kit's own pictures, which last as long as their texels. */
export function pictureOfTexels(texels: Texels): Picture {
  const picture = byObject.get(texels) ?? pictureOfObject(texels)
  picture.subscribe(keep)
  return picture
}

const loads = /* @__PURE__ */ new WeakMap<Picture, Promise<void>>()

/** For Suspense. Starts a URL's load if need be, and while that lasts returns a promise that never rejects. */
export function pendingLoad(source: unknown): Promise<void> | undefined {
  if (typeof source !== 'string' || source === '') return undefined
  const picture = pictureOfUrl(source)
  if (picture.isReady || picture.error) return undefined
  if (!loads.has(picture)) loads.set(picture, awaitLoad(picture, source))
  return loads.get(picture)
}

function awaitLoad(picture: Picture, url: string): Promise<void> {
  return new Promise((resolve) => {
    picture.subscribe(function onSettled() {
      resolve()
      const timer = setTimeout(() => {
        picture.unsubscribe(onSettled)
        forgetFailure(url)
      }, KEEP_MS)
      // In Node, it must not keep a finished test run open.
      Object(timer).unref?.()
    })
  })
}

const preloaded = /* @__PURE__ */ new Map<string, Picture>()

/** Starts to load pictures now, and keeps them until `clearPicture`. A failure is left for their users to meet. */
export function preloadPicture(urls: string | readonly string[]): void {
  for (const url of [urls].flat()) {
    if (typeof url !== 'string') continue
    const picture = pictureOfUrl(url)
    preloaded.set(url, picture)
    picture.subscribe(keep)
  }
}

/** Undoes `preloadPicture`. A picture that is in use stays. */
export function clearPicture(urls: string | readonly string[]): void {
  for (const url of [urls].flat()) {
    preloaded.get(url)?.unsubscribe(keep)
    preloaded.delete(url)
  }
}
