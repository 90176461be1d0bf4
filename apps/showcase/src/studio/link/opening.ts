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
export function openingFor(query: string, subject: Subject, isOnDevice: (id: OwnId) => boolean): Opening {
  if (!query) return { settings: subject.start }
  const link = readQuery(query, subject)
  if ('problem' in link)
    return { settings: subject.start, notice: { text: problems[link.problem], isError: true } }

  const { picture, back } = link.settings
  const isMissing = (id?: PictureId): boolean => isOwn(id) && !isOnDevice(id)
  if (!isMissing(picture) && !isMissing(back)) return link
  const settings = tidySettings(subject, {
    ...link.settings,
    picture: isMissing(picture) ? subject.start.picture : picture,
    back: isMissing(back) ? undefined : back,
  })
  const text =
    'The sender used a picture of their own, which is not in the link. Add it here to see the same.'
  return { settings, notice: { text } }
}
