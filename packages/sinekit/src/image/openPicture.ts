import { Picture, type PictureSource } from './Picture.js'

/** How long a loaded picture waits for the suspended component that asked for it. */
const GRACE_MS = 10_000

const byObject = /* @__PURE__ */ new WeakMap<object, WeakRef<Picture>>()
const byUrl = /* @__PURE__ */ new Map<PictureSource, WeakRef<Picture>>()
const collected = /* @__PURE__ */ new FinalizationRegistry<PictureSource>((url) => {
  if (!byUrl.get(url)?.deref()) byUrl.delete(url)
})

/** One `Picture` for each source, for as long as anything uses it. */
export function openPicture(source: PictureSource, turn?: () => Promise<void>): Picture {
  const open = (typeof source === 'object' ? byObject : byUrl) as typeof byUrl
  const known = open.get(source)?.deref()
  if (known && !known.givenUp) return known

  const picture = new Picture(source, turn)
  open.set(source, new WeakRef(picture))
  if (open === byUrl) collected.register(picture, source)
  void picture.loading?.then(() => setTimeout(() => (picture.givenUp ||= !!picture.error), GRACE_MS))
  return picture
}
