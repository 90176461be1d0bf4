import { pictureFile, pictureUrl } from '../../pictures.js'
import { groundOf, isOwn, type Face, type PictureId, type Settings } from '../settings.js'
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

const tonesOf = (id?: PictureId): number[] | undefined => {
  const tones = isOwn(id) ? shelf.get(id)?.tones : undefined
  return tones?.length ? tones : undefined
}

export const isSeeThrough = (id: PictureId = 'none'): boolean =>
  id === 'swallowtail' || id === 'banner' || !!tonesOf(id)

/** Both faces share the cloth, and the front comes first. */
function suggestColor({ picture, back }: Settings): string | undefined {
  const tones = tonesOf(picture) ?? tonesOf(back)
  return tones && groundFor(tones)
}

/** Puts a picture on. A see-through one gets a colour behind it, unless a person has chosen what goes there. */
export function wearing(subject: Subject, settings: Settings, face: Face, id: PictureId): Settings {
  const worn = { ...settings, [face]: id }
  const ground = groundOf(subject, settings)
  // No colour behind a see-through picture is a choice too.
  const isChosen = ground ? ground !== settings.suggestedColor : !!suggestColor(settings)
  if (isChosen) return worn
  const suggestedColor = suggestColor(worn)
  return subject.isFlag
    ? { ...worn, suggestedColor, props: { ...settings.props, background: suggestedColor } }
    : { ...worn, suggestedColor, backdrop: suggestedColor }
}
