import { createStore, del, set, values } from 'idb-keyval'
import type { OwnId } from '../settings.js'

/** How many pictures the device keeps. */
const CAPACITY = 8

interface KeptPicture {
  id: OwnId
  file: File
  /** The luminances of a see-through picture. Empty for a solid one. */
  tones: number[]
  addedAt: number
}

export interface OwnPicture extends KeptPicture {
  url: string
}

const database = createStore('sinekit-studio', 'pictures')

/** The user's own pictures, oldest first. Both studios offer them. */
export const shelf = new Map<OwnId, OwnPicture>()

function show(kept: KeptPicture): OwnPicture {
  const picture = { ...kept, url: URL.createObjectURL(kept.file) }
  shelf.set(picture.id, picture)
  return picture
}

let loading: Promise<void> | undefined

/** Fills the shelf from the device, once. A browser that blocks storage has nothing kept. */
export function loadShelf(): Promise<void> {
  const load = async (): Promise<void> => {
    const kept = await values<KeptPicture>(database)
    kept.sort((a, b) => a.addedAt - b.addedAt).forEach(show)
  }
  return (loading ??= load().catch(() => {}))
}

export async function addToShelf(file: File, tones: number[]): Promise<OwnPicture> {
  const { name, type, size, lastModified } = file
  const known = [...shelf.values()].find(
    (each) => each.file.name === name && each.file.size === size && each.file.lastModified === lastModified,
  )
  if (known) return known
  // The id goes into links, so it tells nothing about the picture.
  const digits = Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(16))
  // A copy, which outlasts a change to the file on disk.
  const copy = new File([await file.arrayBuffer()], name, { type, lastModified })
  return show({ id: `own-${digits.join('')}`, file: copy, tones, addedAt: Date.now() })
}

/** Writes a picture to the device, where it pushes out the oldest that is not `worn`. */
export async function keepOnDevice({ id, file, tones }: OwnPicture, worn: unknown[]): Promise<void> {
  await set(id, { id, file, tones, addedAt: Date.now() } satisfies KeptPicture, database)
  const newestFirst = (await values<KeptPicture>(database)).sort((a, b) => b.addedAt - a.addedAt)
  for (const old of newestFirst.slice(CAPACITY)) if (!worn.includes(old.id)) await del(old.id, database)
}

export async function removeFromShelf(id: OwnId): Promise<void> {
  URL.revokeObjectURL(shelf.get(id)?.url ?? '')
  shelf.delete(id)
  await del(id, database)
}
