import { createStore, del, set, values } from 'idb-keyval'
import type { OwnId } from '../settings.js'

interface KeptPicture {
  id: OwnId
  file: File
  /** The luminances of a see-through picture. Empty for a solid one. */
  tones: number[]
  addedAt: number
}

interface OwnPicture extends KeptPicture {
  url: string
}

const database = createStore('sinekit-studio', 'pictures')

/**
 * The user's own pictures, oldest first. Both studios offer them, and only the user removes one. It changes only
 * after the device has, because a reload drops a write that is still under way.
 */
export const shelf = new Map<OwnId, OwnPicture>()

const listeners = new Set<() => void>()

/** Reports each picture that is added, in this tab or in another. */
export function watchShelf(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function show(kept: KeptPicture): void {
  if (shelf.has(kept.id)) return
  shelf.set(kept.id, { ...kept, url: URL.createObjectURL(kept.file) })
  listeners.forEach((listener) => listener())
}

async function succeeds(write: () => Promise<void>): Promise<boolean> {
  try {
    await write()
    return true
  } catch {
    return false
  }
}

let loading: Promise<void> | undefined
let otherTabs: BroadcastChannel | undefined

/** Fills the shelf from the device, and keeps up with what other tabs add. A browser that blocks storage has nothing kept. */
export function loadShelf(): Promise<void> {
  const load = async (): Promise<void> => {
    otherTabs = new BroadcastChannel('sinekit-studio')
    otherTabs.onmessage = ({ data }: MessageEvent<KeptPicture>) => show(data)
    const kept = await values<KeptPicture>(database)
    kept.sort((a, b) => a.addedAt - b.addedAt).forEach(show)
  }
  return (loading ??= load().catch(() => {}))
}

/** The id goes into links, so it tells nothing about the picture. */
function createId(): OwnId {
  const digits = Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(16))
  return `own-${digits.join('')}`
}

/** `isKept` is false if the browser would not store the picture, which then lasts until a reload. */
export async function addToShelf(file: File, tones: number[]): Promise<{ id: OwnId; isKept: boolean }> {
  const { name, size, lastModified } = file
  // The kit knows an SVG by its content, but the <img> on its button needs the type.
  const type = /^\s*</.test(await file.slice(0, 256).text()) ? 'image/svg+xml' : file.type
  const known = [...shelf.values()].find(
    (each) => each.file.name === name && each.file.size === size && each.file.lastModified === lastModified,
  )
  // A copy, which outlasts a change to the file on disk.
  const copy = known?.file ?? new File([await file.arrayBuffer()], name, { type, lastModified })
  const picture = { id: known?.id ?? createId(), file: copy, tones, addedAt: Date.now() }
  const isKept = await succeeds(() => set(picture.id, picture, database))
  show(picture)
  otherTabs?.postMessage(picture)
  return { id: picture.id, isKept }
}

/** Resolves to false if the browser would not reach its storage. */
export async function removeFromShelf(id: OwnId): Promise<boolean> {
  const isRemoved = await succeeds(() => del(id, database))
  const url = shelf.get(id)?.url ?? ''
  shelf.delete(id)
  // The preview or a recording may still be loading it.
  setTimeout(() => URL.revokeObjectURL(url), 60_000)
  return isRemoved
}
