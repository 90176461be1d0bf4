import { pictureFile, pictureUrl } from '../../pictures.js'
import { isOwn, type Face, type PictureId, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'
import { groundFor } from './ground.js'
import { shelf } from './shelf.js'

export interface Picture {
  id: PictureId
  url: string
  fileName: string
}

export function pictureOf(id: PictureId = 'none'): Picture | undefined {
  if (id === 'none') return undefined
  if (!isOwn(id)) return { id, url: pictureUrl(id), fileName: pictureFile(id) }
  const own = shelf.get(id)
  return own && { id, url: own.url, fileName: own.file.name }
}

/** The `map` and `backMap` props. */
export const mapsOf = ({ picture, back }: Settings): { map?: string; backMap?: string } => ({
  map: pictureOf(picture)?.url,
  ...(back && { backMap: pictureOf(back)?.url }),
})

const tonesOf = (id: PictureId): number[] => (isOwn(id) && shelf.get(id)?.tones) || []

export const isSeeThrough = (id: PictureId = 'none'): boolean =>
  id === 'swallowtail' || id === 'banner' || tonesOf(id).length > 0

/** Puts a picture on. A see-through one gets a colour behind it: the flag's cloth, or the water's backdrop. */
export function wearing(subject: Subject, settings: Settings, face: Face, id: PictureId): Settings {
  const worn = { ...settings, [face]: id }
  const [before, after] = [tonesOf(settings.picture), tonesOf(id)]
  let ground = subject.isFlag ? (settings.props.background as string | undefined) : settings.backdrop
  if (id === settings[face] || ground === 'none') return worn

  // The colour that came with the last picture leaves with it.
  if (face === 'picture' && before.length > 0 && ground === groundFor(before)) ground = undefined
  // Both faces share the cloth, and the front comes first.
  if (after.length > 0 && (face === 'picture' || !ground)) ground = groundFor(after, ground)
  return subject.isFlag
    ? { ...worn, props: { ...settings.props, background: ground } }
    : { ...worn, backdrop: ground }
}
