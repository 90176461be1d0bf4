import type { Control, Controls } from 'sinekit/core'
import type { PictureName } from '../../pictures.js'
import type { Props } from '../props.js'

/** Links outlive releases: a new format takes a new number, and the old ones must still open. */
const VERSION = '1'

export interface Settings {
  /** A sample, the built-in design, or the sender's own picture, which no link carries. */
  picture: PictureName | 'none' | 'own'
  /** The same for a flag's `backMap`. Left out if it has none. */
  back?: PictureName | 'own'
  /** Only those that differ from their defaults. */
  props: Props
}

export interface Allowed {
  controls: Controls
  samples: readonly PictureName[]
  hasBack?: boolean
}

export type OpenedLink = { settings: Settings } | { problem: 'damaged' | 'newer' }

/** The query of a share link: `v=1&s=` and the settings as JSON in base64url. */
export function writeQuery(settings: Settings): string {
  const base64url = btoa(JSON.stringify(settings))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
  return `v=${VERSION}&s=${base64url}`
}

export function readQuery(query: string, allowed: Allowed): OpenedLink {
  const fields = new URLSearchParams(query)
  const version = fields.get('v') ?? ''
  if (version !== VERSION)
    return { problem: /^\d+$/.test(version) && +version > +VERSION ? 'newer' : 'damaged' }
  const settings = decode(fields.get('s') ?? '')
  return areSettings(settings, allowed) ? { settings } : { problem: 'damaged' }
}

function decode(base64url: string): unknown {
  try {
    return JSON.parse(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')))
  } catch {
    return undefined
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function areSettings(value: unknown, { controls, samples, hasBack }: Allowed): value is Settings {
  return (
    isRecord(value) &&
    ['none', 'own', ...samples].includes(value.picture as string) &&
    (value.back === undefined || (!!hasBack && ['own', ...samples].includes(value.back as string))) &&
    isRecord(value.props) &&
    Object.entries(value.props).every(
      ([name, prop]) => Object.hasOwn(controls, name) && fits(controls[name], prop),
    )
  )
}

function fits({ value: usual, perAxis, options, min, max, step }: Control, value: unknown): boolean {
  const inRange = (number: unknown): boolean =>
    typeof number === 'number' &&
    number >= min! &&
    number <= max! &&
    (!Number.isInteger(step) || Number.isInteger(number))
  if (options) return options.includes(value as string)
  if (typeof usual === 'number' && !(perAxis && Array.isArray(value))) return inRange(value)
  if (typeof usual === 'boolean') return typeof value === 'boolean'
  if (typeof usual === 'string') return typeof value === 'string' && /^#[\da-f]{6}$/i.test(value)
  return Array.isArray(value) && value.length === 2 && value.every(inRange)
}
