// A seeded walk over the public API: a mount, and then what an app may do to it. Steps are plain data, so that a
// failure prints the shortest walk that still fails.
import fc from 'fast-check'
import { Activity, createRef } from 'react'
import { onTestFinished, vi } from 'vitest'
import { contents, createThings } from './walkThings'

const isOwnPart = (name) => name === 'material' || name === 'geometry'
const ignore = () => {}
/** Pictures, materials and lists meet the most code. A small grid keeps a walk quick. */
const weights = { map: 5, material: 2, flags: 4, segments: 6 }

function arbitraryWalk({ parts, always }) {
  const options = Object.entries(parts).flatMap(([part, choices]) =>
    Object.entries(choices).map(([name, values]) => {
      const key = `${part}.${name}`
      const weight = weights[name] ?? 1
      return { key, weight, given: fc.constantFrom(...values), isNeeded: always.includes(key) }
    }),
  )
  const start = fc
    .tuple(
      ...options.map(({ key, weight, given, isNeeded }) => {
        const entry = given.map((value) => [[key, value]])
        return isNeeded
          ? entry
          : fc.oneof({ arbitrary: fc.constant([]), weight: 2 }, { arbitrary: entry, weight })
      }),
    )
    .map((entries) => Object.fromEntries(entries.flat()))
  const change = fc.oneof(
    ...options.map(({ key, weight, given, isNeeded }) => ({
      arbitrary: fc.tuple(fc.constant(key), isNeeded ? given : fc.option(given, { nil: undefined, freq: 3 })),
      weight,
    })),
  )
  const changes = fc.array(change, { minLength: 1, maxLength: 4 }).map(Object.fromEntries)
  const step = fc.oneof(
    { arbitrary: fc.tuple(fc.constantFrom('props', 'assign'), changes), weight: 8 },
    { arbitrary: fc.tuple(fc.constant('redraw'), fc.constantFrom(...Object.keys(contents))), weight: 3 },
    {
      arbitrary: fc.constantFrom(['dispose'], ['hide'], ['remount'], ['set'], ['tint', 'orange']),
      weight: 3,
    },
  )
  return fc.record(
    { start, steps: fc.array(step, { minLength: 1, maxLength: 8 }) },
    { noNullPrototype: true },
  )
}

/** Shrinks by leaving out one step or option at a time. fast-check's own way stops short on nested lists. */
class Walks extends fc.Arbitrary {
  constructor(subject) {
    super()
    this.always = subject.always
    this.walks = arbitraryWalk(subject)
  }
  generate = (random) => this.walks.generate(random, undefined)
  canShrinkWithoutContext = () => true
  shrink({ start, steps }) {
    const without = (key, options) => Object.fromEntries(Object.entries(options).filter(([k]) => k !== key))
    const optional = Object.keys(start).filter((key) => !this.always.includes(key))
    const shorter = [
      ...steps.map((_, i) => ({ start, steps: steps.toSpliced(i, 1) })),
      ...optional.map((key) => ({ start: without(key, start), steps })),
      ...steps.flatMap(([action, changes], i) =>
        Object.keys(typeof changes === 'object' ? changes : {}).map((key) => ({
          start,
          steps: steps.with(i, [action, without(key, changes)]),
        })),
      ),
    ]
    return fc.Stream.of(...shorter.map((walk) => new fc.Value(walk, undefined)))
  }
}

/** From `{ 'flag.mode': 'xy' }`, the given options of one part. */
const optionsOf = (part, values) =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([key, value]) => key.startsWith(`${part}.`) && value !== undefined)
      .map(([key, value]) => [key.slice(part.length + 1), value]),
  )

async function takeWalk(subject, host, { start, steps }, compare) {
  const parts = Object.keys(subject.parts)
  const byPart = (make) => Object.fromEntries(parts.map((part) => [part, make(part)]))
  const propsOf = (values, things, refs) =>
    byPart((part) => ({
      ...subject.fixed,
      ...things.resolveAll(optionsOf(part, values)),
      onError: ignore,
      ref: refs[part],
    }))

  const things = createThings()
  const refs = byPart(createRef)
  const props = { ...start }
  /** The options in force, whether a prop or an assignment gave them. */
  let values = { ...start }
  let mounts = 0
  const walker = (mode = 'visible') => (
    <group key="walked" name="walked">
      <Activity key={mounts} mode={mode}>
        {subject.draw(propsOf(props, things, refs))}
      </Activity>
    </group>
  )

  const actions = {
    props(changes) {
      for (const [key, value] of Object.entries(changes)) {
        // A prop that stays the same leaves an assigned value alone.
        if (value !== props[key]) values[key] = props[key] = value
      }
      return host.render([walker()])
    },
    assign(changes) {
      for (const [key, value] of Object.entries(changes)) {
        const [part, name] = key.split('.')
        Object.assign(refs[part].current, things.resolveAll({ [name]: value }))
        values[key] = value
      }
    },
    /** Gives every option again at once, which must change nothing. */
    set() {
      for (const part of parts) {
        const options = Object.entries(things.resolveAll(optionsOf(part, values)))
        const kept = Object.fromEntries(options.filter(([name]) => !isOwnPart(name)))
        refs[part].current.set({ ...subject.fixed, ...kept, onError: ignore })
      }
    },
    redraw: things.redraw,
    tint: things.tint,
    dispose: () => parts.forEach((part) => refs[part].current.dispose?.()),
    /** Effects are undone and run again, as in StrictMode and on a hot reload. */
    async hide() {
      await host.render([walker('hidden')])
      host.advance()
      await host.render([walker()])
    },
    remount() {
      mounts++
      values = { ...props }
      return host.render([walker()])
    },
  }

  let twins
  try {
    await host.render([walker()])
    host.advance()
    for (const [action, argument] of steps) {
      await actions[action](argument)
      host.advance()
    }
    // Until then the old picture stays, which is a history by design.
    things.finishLoading()
    twins = things.twins()
    const twinRefs = byPart(createRef)
    await host.render([
      walker(),
      <group key="twin" name="twin">
        {(subject.stock ?? subject.draw)(propsOf(values, twins, twinRefs))}
      </group>,
    ])
    // A small change of `waves` or size counts as a tween, and what it needs is made once it has come to rest.
    for (let i = 0; i < 2; i++) host.advance()
    const side = (name, refs) => ({ group: host.scene.getObjectByName(name), refs })
    await compare(side('walked', refs), side('twin', twinRefs), values)
  } finally {
    await host.render(null)
    things.dispose()
    twins?.dispose()
  }
}

/**
 * Takes `count` walks on a `host` with `scene`, `render` and `advance`. After each, `compare` gets the subject and
 * its twin: a stock mesh if it has one, or else a fresh mount.
 */
export async function walk(subject, host, { count, seed = 1 }, compare) {
  // With the wall clock stopped, no budget of time leaves work for a later frame, and a slow machine sees the same.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => clock.mockRestore())
  const property = fc.asyncProperty(new Walks(subject), (steps) => takeWalk(subject, host, steps, compare))
  await fc.assert(property, { seed, numRuns: count })
}
