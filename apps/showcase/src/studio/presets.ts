import { areSame, isOwn, tidySettings, type Settings } from './settings.js'
import type { Subject } from './subjects.js'

/** Changes the motion. The user's picture, the props that suit it, the pole and the backdrop stay. */
export function withPreset(subject: Subject, settings: Settings, name: string): Settings {
  const { props, cloth, wind, builtIn } = subject.presets[name]
  const kept = Object.fromEntries(subject.pictureProps.map((prop) => [prop, settings.props[prop]]))
  const picture = builtIn && !isOwn(settings.picture) ? 'none' : settings.picture
  return tidySettings(subject, { ...settings, picture, props: { ...kept, ...props }, cloth, wind })
}

/** The name of the preset that these settings amount to, if any. */
export const presetShown = (subject: Subject, settings: Settings): string | undefined =>
  Object.keys(subject.presets).find((name) =>
    areSame({ ...withPreset(subject, settings, name), picture: settings.picture }, settings),
  )
