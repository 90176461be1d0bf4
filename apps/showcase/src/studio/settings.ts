import type { Controls } from 'sinekit/core'
import type { PictureName } from '../pictures.js'
import { parts, type Part } from './parts.js'
import { changedProps, type Props } from './props.js'
import type { Subject } from './subjects.js'

/** The name of a user's picture on their device. Version 1 links say only `'own'`. */
export type OwnId = 'own' | `own-${string}`
export type PictureId = PictureName | OwnId | 'none'
export type Face = 'picture' | 'back'

export const isOwn = (id: unknown): id is OwnId => typeof id === 'string' && /^own(-[\da-f]+)?$/.test(id)

/** The sizes in which files are saved. H.264 takes only even ones. */
export const fileSizes = {
  '128x128': 'emoji',
  '320x240': 'small',
  '512x512': 'square',
  '640x480': 'medium',
  '1280x720': 'HD',
  '1920x1080': 'full HD',
  '1080x1920': 'upright',
}
export type FileSize = keyof typeof fileSizes
export const USUAL_FILE_SIZE: FileSize = '640x480'

/** All that a studio shows. Each set of props holds only those that differ from their defaults. */
export interface Settings {
  picture: PictureId
  /** A flag's `backMap`. */
  back?: PictureId
  /** A flag keeps those that its kind of cloth or its pole overrules, for when that is switched back. */
  props: Props
  /** The flag is a `<ClothFlag>`. */
  cloth?: true
  /** The props of its `<Flagpole>`, if it has one. */
  pole?: Props
  /** Those of a pole that was taken away, for when it is put back. */
  removedPole?: Props
  /** The props of its `<Wind>`, if it has one. */
  wind?: Props
  /** A colour, or `'none'`. Left out, it is the studio's gradient. */
  backdrop?: string
  size?: FileSize
  /** The colour behind a see-through picture, if it is the studio's choice and not a person's. */
  suggestedColor?: string
  /** A person chose to have no cloth behind a see-through picture. */
  bare?: true
}

export const mainPart = (subject: Subject, { cloth }: Pick<Settings, 'cloth'>): Part =>
  cloth ? parts.cloth : subject.part

/** The props that settings may hold. Where both kinds of flag take one, the waving flag's range is the wider. */
export const controlsOf = ({ isFlag, part }: Subject): Controls =>
  isFlag ? { ...part.controls, ...parts.cloth.controls, ...part.controls } : part.controls

/** What shows behind a see-through picture: the flag's cloth, or the water's backdrop. */
export const groundOf = ({ isFlag }: Subject, { props, backdrop }: Settings): string | undefined =>
  isFlag ? (props.background as string | undefined) : backdrop

/** The one spelling of these settings, which is what a link holds. */
export function tidySettings(subject: Subject, settings: Settings): Settings {
  const { picture, back, props, cloth, pole, wind, backdrop, size, suggestedColor, bare } = settings
  const removedPole = changedProps(parts.pole.controls, settings.removedPole ?? {})
  return {
    picture,
    ...(back && back !== 'none' && { back }),
    props: changedProps(controlsOf(subject), props),
    ...(cloth && { cloth }),
    ...(pole && { pole: changedProps(parts.pole.controls, pole) }),
    ...(!pole && Object.keys(removedPole).length > 0 && { removedPole }),
    ...(wind && { wind: changedProps(parts.wind.controls, wind) }),
    ...(backdrop && { backdrop }),
    ...(size && size !== USUAL_FILE_SIZE && { size }),
    ...(suggestedColor && suggestedColor === groundOf(subject, settings) && { suggestedColor }),
    ...(bare && !props.background && { bare }),
  }
}

/** For tidy settings. */
export const areSame = (a: Settings, b: Settings): boolean => JSON.stringify(a) === JSON.stringify(b)
