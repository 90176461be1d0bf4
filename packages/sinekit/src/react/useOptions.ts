import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import type { OptionSchema } from '../shared/OptionStore.js'

type Props = Record<string, unknown>

/** Parts `props` into those that `schema` names, and the rest. */
export function splitProps(
  props: object,
  schema: Pick<OptionSchema<object>, 'types'>,
): { options: Props; rest: Props } {
  const options: Props = {}
  const rest: Props = {}
  for (const [name, value] of Object.entries(props)) {
    if (name in schema.types) options[name] = value
    else rest[name] = value
  }
  return { options, rest }
}

/** An inline pair or colour is a new array on every render, but means the same. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false
  return a.every((item, i) => typeof item === 'number' && Object.is(item, b[i]))
}

/**
 * Assigns the options that changed since the last render, as fiber does with other props. They cannot go through
 * fiber itself, which skips a prop that has become `undefined`, and rewrites the colour space of a texture in `map`.
 */
export function useOptions(object: { onInvalidate?: () => void }, options: Props): void {
  const invalidate = useThree((state) => state.invalidate)
  const assigned = useRef<Props>({})

  useLayoutEffect(() => {
    const previous = assigned.current
    assigned.current = options
    object.onInvalidate = undefined
    let needsFrame = false
    // `onError` comes first, so that it hears about the others.
    for (const name of new Set(['onError', ...Object.keys(previous), ...Object.keys(options)])) {
      if (isSame(options[name], previous[name])) continue
      Object.assign(object, { [name]: options[name] })
      // An inline function is new on every render, and must not keep a resting canvas awake.
      needsFrame ||= typeof options[name] !== 'function' || typeof previous[name] !== 'function'
    }
    object.onInvalidate = invalidate
    if (needsFrame) invalidate()
  })
}
