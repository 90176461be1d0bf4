import { Picture, type PictureSource } from './Picture.js'

/** How long a loaded picture waits for the suspended component that asked for it. */
const GRACE_MS = 10_000

const byUrl = /* @__PURE__ */ new Map<string, WeakRef<Picture>>()
const byObject = /* @__PURE__ */ new WeakMap<object, Picture>()
const collected = /* @__PURE__ */ new FinalizationRegistry<string>((url) => {
  if (!byUrl.get(url)?.deref()) byUrl.delete(url)
})

/** One `Picture` for each source, for as long as anything uses it. */
export function openPicture(source: PictureSource, turn?: () => Promise<void>): Picture {
  if (typeof source !== 'string') {
    const key = Object(source) as object
    const known = byObject.get(key)
    if (known && !known.error) return known
    byObject.set(key, new Picture(source))
    return byObject.get(key)!
  }
  const known = byUrl.get(source)?.deref()
  if (known) return known

  const picture = new Picture(source, turn)
  byUrl.set(source, new WeakRef(picture))
  collected.register(picture, source)
  void picture.loading!.then(() =>
    setTimeout(() => picture.error && forgetFailure(source, picture), GRACE_MS),
  )
  return picture
}

/** Lets the next user of a failed URL try it again. */
export function forgetFailure(source: PictureSource, picture: Picture): void {
  if (byUrl.get(source as string)?.deref() === picture) byUrl.delete(source as string)
}
