import type { Notice } from '../useNotice.js'
import { readQuery, type Allowed, type Settings } from './format.js'

const problems = {
  damaged: 'This link is damaged, so the studio opened on its defaults.',
  newer: 'This link is from a newer showcase, so the studio opened on its defaults.',
}

/** What a studio starts with, and what to tell its visitor about that. */
export function openingFor(query: string, allowed: Allowed): Settings & { notice?: Notice } {
  const defaults = { picture: allowed.samples[0], props: {} }
  if (!query) return defaults
  const link = readQuery(query, allowed)
  if ('problem' in link) return { ...defaults, notice: { text: problems[link.problem], isError: true } }
  const { picture, back, props } = link.settings
  if (picture !== 'own' && back !== 'own') return link.settings
  const text =
    'The sender used a picture of their own, which is not in the link. Add it here to see the same.'
  return { picture: picture === 'own' ? defaults.picture : picture, back, props, notice: { text } }
}
