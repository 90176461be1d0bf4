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

/** A see-through picture of the user's. One that is not on this device may be, so it counts. */
const mayBeLogo = (id?: PictureId): boolean => isOwn(id) && shelf.get(id)?.tones.length !== 0

/** Both faces share the cloth, and the front comes first. */
function suggestColor({ picture, back = 'none' }: Settings): string | undefined {
  const tones = tonesOf(picture) ?? tonesOf(back)
  if (tones) return groundFor(tones)
  // A back picture of another shape leaves strips of cloth bare, which would be holes.
  return back !== 'none' && ![picture, back].some(isSeeThrough) ? '#ffffff' : undefined
}

/** Props that the studio switches on as the need arises, and off as it ends. Any other value is a person's, and stays. */
const suggestions = [
  {
    prop: 'padding',
    value: 0.12,
    // With no cloth behind it, padding would only part the picture from its pole.
    isNeeded: ({ picture, props }: Settings) => mayBeLogo(picture) && !!props.background,
  },
  {
    prop: 'fit',
    value: 'contain',
    // Where both sides are given, `fit` would change the front too.
    isNeeded: ({ back = 'none', props }: Settings) => back !== 'none' && !(props.width && props.height),
  },
]

function withSuggestions(before: Settings, after: Settings): Settings {
  const props = { ...after.props }
  for (const { prop, value, isNeeded } of suggestions) {
    if (isNeeded(before) !== isNeeded(after) && (props[prop] ?? value) === value)
      props[prop] = isNeeded(after) ? value : undefined
  }
  return { ...after, props }
}

/** Puts a picture on. A see-through one gets a colour behind it, unless a person has chosen what goes there. */
export function wearing(subject: Subject, settings: Settings, face: Face, id: PictureId): Settings {
  const worn = { ...settings, [face]: id }
  const ground = groundOf(subject, settings)
  // No colour behind a see-through picture is a choice too, though not every link says so.
  const isChosen = ground
    ? ground !== settings.suggestedColor
    : settings.bare || [settings.picture, settings.back].some(mayBeLogo)
  if (isChosen) return withSuggestions(settings, worn)
  const suggestedColor = suggestColor(worn)
  if (!subject.isFlag) return { ...worn, suggestedColor, backdrop: suggestedColor }
  return withSuggestions(settings, {
    ...worn,
    suggestedColor,
    props: { ...worn.props, background: suggestedColor },
  })
}

/** A person's choice of the cloth's colour, or of no cloth. */
export const withClothColor = (settings: Settings, background?: string): Settings =>
  withSuggestions(settings, {
    ...settings,
    props: { ...settings.props, background },
    bare: !background || undefined,
  })
