import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef, useState } from 'react'
import { openPicture } from '../image/openPicture.js'
import type { Effect } from '../shared/frame.js'

/** An effect's class, and the entry point that it came from. */
export interface Kind<Live> {
  Class: new () => Live
  /** Left out by what works under both renderers. */
  webgpu?: boolean
}

type Props = Record<string, unknown>

/** Parts `props` into the effect's options, which `rules` names, and the rest. */
export function splitProps<Options>(props: Options, rules: object): [Options, Props] {
  const options: Props = {}
  const rest: Props = { ...(props as Props) }
  for (const name in rules) {
    options[name] = rest[name]
    delete rest[name]
  }
  return [options as Options, rest]
}

/** Inline pairs and functions are new on every render, but mean the same. */
const identity = (value: unknown): unknown =>
  typeof value === 'function'
    ? Function
    : Array.isArray(value) && typeof value[0] === 'number'
      ? `${value}`
      : value

/**
 * Owns one effect: options in, frame time in, disposal out. `options` must always have the same keys. Before its
 * first commit, it suspends until the URLs among `maps` have loaded or failed.
 */
export function useLiveEffect<Options extends object, Live extends Effect<Options>>(
  { Class, webgpu }: Kind<Live>,
  options: Options,
  ...maps: unknown[]
): Live {
  const renderer = useThree((state) => state.gl)
  const invalidate = useThree((state) => state.invalidate)
  const latest = useRef<Props>(undefined)
  if (webgpu === !('isWebGPURenderer' in renderer)) {
    throw Error(
      `This canvas uses ${webgpu ? 'WebGL' : 'WebGPU'}Renderer, so import it from "sinekit${webgpu ? '' : '/webgpu'}".`,
    )
  }
  const loading =
    !latest.current &&
    maps.map((map) => typeof map === 'string' && map && openPicture(map).loading).find(Boolean)
  if (loading) throw loading
  const [live] = useState(() => new Class())

  useLayoutEffect(() => void (latest.current = options as Props))
  useLayoutEffect(() => {
    const forwarded = { ...latest.current }
    for (const name in forwarded) {
      if (typeof forwarded[name] !== 'function') continue
      forwarded[name] = (error?: Error) => (latest.current![name] as (error?: Error) => unknown)(error)
    }
    live.onInvalidate = invalidate
    live.set(forwarded as Options)
    invalidate()
    // eslint-disable-next-line react-hooks/exhaustive-deps -- one dependency for each option
  }, [live, invalidate, ...Object.values(options).map(identity)])
  useLayoutEffect(() => () => live.dispose(), [live])

  useFrame(({ gl, clock, frameloop }, delta) => {
    if (live.update({ renderer: gl, seconds: clock.elapsedTime, delta, onDemand: frameloop === 'demand' }))
      invalidate()
  })
  return live
}
