import { FilePicture } from './FilePicture.js'
import { isImageElement } from './imageKinds.js'
import { loadElement, urlOfElement } from './loading/loadElement.js'
import { loadUrl } from './loading/loadUrl.js'
import { ObjectPicture } from './ObjectPicture.js'
import type { Picture } from './Picture.js'
import type { Texels } from './texels.js'

/** How often a suspended component is woken, to learn whether it still waits. */
const WAKE_MS = 400
/** How long after that it has to ask again, before its download is cancelled. */
const ANSWER_MS = 1000
/** How long a loaded picture is kept for the suspended component that asked for it. */
const KEEP_MS = 10_000

const byObject = /* @__PURE__ */ new WeakMap<object, WeakRef<Picture>>()
const byUrl = /* @__PURE__ */ new Map<string, WeakRef<Picture>>()
const collected = /* @__PURE__ */ new FinalizationRegistry<string>((url) => {
  if (!byUrl.get(url)?.deref()) byUrl.delete(url)
})

function createPicture(source: unknown): Picture {
  if (typeof source === 'string') return new FilePicture(source, (signal) => loadUrl(source, signal))
  try {
    if (isImageElement(source)) {
      return new FilePicture(urlOfElement(source), (signal) => loadElement(source, signal))
    }
  } catch {
    // The object throws when it is looked at, which its picture will report.
  }
  return new ObjectPicture(source)
}

/** One `Picture` for each source, for as long as anything holds it. Any value is taken, and none throws. */
export function getPicture(source: unknown): Picture {
  const isUrl = typeof source === 'string'
  if (!isUrl && (typeof source !== 'object' || !source)) return createPicture(source)

  const known = (isUrl ? byUrl.get(source) : byObject.get(source))?.deref()
  if (known && !known.isStale) return known

  const picture = createPicture(source)
  if (isUrl) {
    byUrl.set(source, new WeakRef(picture))
    collected.register(picture, source)
  } else {
    byObject.set(source, new WeakRef(picture))
  }
  return picture
}

const builtIn = /* @__PURE__ */ new WeakMap<Texels, Picture>()

/** For the kit's own pictures, which last as long as their texels. */
export function pictureOfTexels(texels: Texels): Picture {
  let picture = builtIn.get(texels)
  if (!picture) {
    picture = getPicture(texels)
    builtIn.set(texels, picture)
  }
  return picture
}

/**
 * Stands in for the suspended components that wait for one picture. React does not tell when it drops such a
 * component, so they are woken now and then. Those that are still there suspend again, which renews the claim.
 */
class Claim {
  private promise?: Promise<void>
  private wake?: () => void
  private timer?: ReturnType<typeof setTimeout>

  constructor(private readonly picture: Picture) {}

  renew(): Promise<void> | undefined {
    const { picture } = this
    if (picture.isReady || picture.error) {
      this.expireIn(KEEP_MS)
      return undefined
    }
    picture.subscribe(this.onSettled)
    this.promise ??= new Promise((resolve) => {
      this.wake = resolve
      clearTimeout(this.timer)
      this.timer = setTimeout(() => this.wakeFor(ANSWER_MS), WAKE_MS)
    })
    return this.promise
  }

  private readonly onSettled = (): void => this.wakeFor(KEEP_MS)

  private wakeFor(milliseconds: number): void {
    this.wake?.()
    this.promise = undefined
    this.expireIn(milliseconds)
  }

  private expireIn(milliseconds: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      this.picture.unsubscribe(this.onSettled)
      if (this.picture.error) this.picture.isStale = true
    }, milliseconds)
    // In Node, this timer must not keep a finished test run open.
    Object(this.timer).unref?.()
  }
}

const claims = /* @__PURE__ */ new WeakMap<Picture, Claim>()

/**
 * For Suspense. Starts a URL's load if need be, and while that lasts returns a promise to throw. The promise
 * never rejects. It may resolve early: ask again then, or the download is cancelled.
 */
export function pendingLoad(source: unknown): Promise<void> | undefined {
  if (typeof source !== 'string' || source === '') return undefined
  const picture = getPicture(source)
  const claim = claims.get(picture) ?? new Claim(picture)
  claims.set(picture, claim)
  return claim.renew()
}

const preloaded = /* @__PURE__ */ new Map<string, Picture>()
const keepLoading = (): void => {}

/** Starts to load pictures now, and keeps them until `clearPicture`. A failure is left for their users to meet. */
export function preloadPicture(urls: string | readonly string[]): void {
  for (const url of [urls].flat()) {
    if (typeof url !== 'string') continue
    const picture = getPicture(url)
    preloaded.set(url, picture)
    picture.subscribe(keepLoading)
  }
}

/** Undoes `preloadPicture`. A picture that is in use stays. */
export function clearPicture(urls: string | readonly string[]): void {
  for (const url of [urls].flat()) {
    preloaded.get(url)?.unsubscribe(keepLoading)
    preloaded.delete(url)
  }
}
