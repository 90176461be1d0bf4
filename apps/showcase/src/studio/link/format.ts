import type { Controls } from 'sinekit/core'
import { parts } from '../parts.js'
import { fits, isColor } from '../props.js'
import { controlsOf, fileSizes, isOwn, tidySettings, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'

/** Links outlive releases: a new format takes a new number, and the old ones must still open. */
const VERSION = 2

type Fields = Record<string, unknown>

/** For each version, how its fields become those of the present one. */
const migrations: Record<string, (fields: Fields) => Fields> = {
  // Version 1 is the component alone, on the studio's gradient.
  1: ({ picture, back, props }) => ({ picture, back, props }),
  2: (fields) => fields,
}

export type OpenedLink = { settings: Settings } | { problem: 'damaged' | 'newer' }

/** The query of a share link: `v=2&s=` and the settings as JSON in base64url. */
export function writeQuery(settings: Settings): string {
  const base64url = btoa(JSON.stringify(settings))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
  return `v=${VERSION}&s=${base64url}`
}

export function readQuery(query: string, subject: Subject): OpenedLink {
  const parameters = new URLSearchParams(query)
  const version = parameters.get('v') ?? ''
  if (!Object.hasOwn(migrations, version))
    return { problem: /^\d+$/.test(version) && +version > VERSION ? 'newer' : 'damaged' }
  const decoded = decode(parameters.get('s') ?? '')
  const fields = isRecord(decoded) && migrations[version](decoded)
  return areSettings(fields, subject) ? { settings: tidySettings(subject, fields) } : { problem: 'damaged' }
}

function decode(base64url: string): unknown {
  try {
    return JSON.parse(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')))
  } catch {
    return undefined
  }
}

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const areProps = (value: unknown, controls: Controls): boolean =>
  isRecord(value) &&
  Object.entries(value).every(([name, prop]) => Object.hasOwn(controls, name) && fits(controls[name], prop))

function areSettings(value: unknown, subject: Subject): value is Settings {
  if (!isRecord(value)) return false
  const { picture, back, props, cloth, pole, removedPole, wind, backdrop, size, bare } = value
  const isPicture = (id: unknown): boolean => isOwn(id) || subject.samples.includes(id as never)
  return (
    (picture === 'none' || isPicture(picture)) &&
    (subject.isFlag || [back, cloth, pole, removedPole, wind, bare].every((field) => field === undefined)) &&
    (back === undefined || isPicture(back)) &&
    [cloth, bare].every((each) => each === undefined || each === true) &&
    areProps(props, controlsOf(subject)) &&
    [pole, removedPole].every((each) => each === undefined || areProps(each, parts.pole.controls)) &&
    (wind === undefined || areProps(wind, parts.wind.controls)) &&
    (backdrop === undefined || backdrop === 'none' || isColor(backdrop)) &&
    (size === undefined || Object.keys(fileSizes).includes(size as string))
  )
}
