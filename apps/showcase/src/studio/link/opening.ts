import type { Notice } from '../NoticeBar.js'
import { isOwn, tidySettings, type OwnId, type PictureId, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'
import { readQuery } from './format.js'

const problems = {
  damaged: 'This link is damaged, so the studio opened on its defaults.',
  newer: 'This link is from a newer showcase, so the studio opened on its defaults.',
}

export interface Opening {
  settings: Settings
  notice?: Notice
}

/** What a studio shows for a link, and what to tell its visitor about that. */
export function openingFor(query: string, subject: Subject): Opening {
  const link = readQuery(query, subject)
  return 'problem' in link
    ? { settings: subject.start, notice: { text: problems[link.problem], isError: true } }
    : link
}

/** Puts a sample in place of a picture that is not on this device, and says so. */
export function withPicturesAtHand(
  wanted: Settings,
  subject: Subject,
  isOnDevice: (id: OwnId) => boolean,
): Opening {
  const { picture, back } = wanted
  const isMissing = (id?: PictureId): boolean => isOwn(id) && !isOnDevice(id)
  if (!isMissing(picture) && !isMissing(back)) return { settings: wanted }
  const settings = tidySettings(subject, {
    ...wanted,
    picture: isMissing(picture) ? subject.start.picture : picture,
    back: isMissing(back) ? undefined : back,
  })
  const text =
    'These settings use a picture that is not in this browser. It was removed, or is on the device that made the link. Add it here to see the same.'
  return { settings, notice: { text } }
}
