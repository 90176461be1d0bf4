import { useStore } from '@react-three/fiber'
import { useContext, useInsertionEffect, useLayoutEffect, useRef } from 'react'
import type { OptionStore } from '../options/OptionStore.js'
import type { ErrorOptions } from '../options/optionTable.js'
import { StillContext } from './contexts.js'

type Props = Record<string, unknown>

/** Parts `props` into those that `schema` names, and the rest. */
export function splitProps(props: object, schema: { types: object }): { options: Props; rest: Props } {
  const options: Props = {}
  const rest: Props = {}
  for (const name in props) {
    const target = name in schema.types ? options : rest
    target[name] = (props as Props)[name]
  }
  return { options, rest }
}

/** An inline pair or colour is a new array on every render, but means the same. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false
  return a.every((item, i) => typeof item === 'number' && Object.is(item, b[i]))
}

interface HasOptions {
  options: Pick<OptionStore<ErrorOptions>, 'collectErrors' | 'report'> & { schema: { types: object } }
  onInvalidate?: () => void
}

/** What holds an effect still. With no gusts, no flag is caught hanging limp. */
const stillOptions = { paused: true, gusts: 0 }

/** Returns true if a frame is needed to show the change. */
function assignChanged(object: object, options: Props, previous: Props): boolean {
  let needsFrame = false
  for (const name of Object.keys({ ...previous, ...options })) {
    if (isSame(options[name], previous[name])) continue
    Reflect.set(object, name, options[name])
    // An inline function is new on every render, and must not keep a resting canvas awake.
    needsFrame ||= typeof options[name] !== 'function' || typeof previous[name] !== 'function'
  }
  return needsFrame
}

/**
 * Assigns the options that changed since the last render, as fiber does with other props. They cannot go through
 * fiber itself, which skips a prop that has become `undefined`, and rewrites the colour space of a texture in `map`.
 */
export function useOptions(object: HasOptions, given: Props): void {
  const options = useContext(StillContext)
    ? { ...given, ...splitProps(stillOptions, object.options.schema).options }
    : given
  const { invalidate } = useStore().getState()
  const assigned = useRef<Props>({})
  const errors = useRef<Error[]>([])

  // As early as fiber's own props, because any layout effect may measure or capture the scene.
  useInsertionEffect(() => {
    object.onInvalidate = undefined
    const found = object.options.collectErrors(() => {
      if (assignChanged(object, options, assigned.current)) invalidate()
    })
    errors.current.push(...found)
    assigned.current = options
    object.onInvalidate = invalidate
  })

  // Here `onError` may set state.
  useLayoutEffect(() => {
    for (const error of errors.current.splice(0)) object.options.report(error)
  })
}
