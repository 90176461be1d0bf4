// A seeded walk over the public API: a mount, and then what an app may do to it. Steps are plain data, so that a
// failure prints the shortest walk that still fails.
import fc from 'fast-check'
import { Activity, createRef } from 'react'
import { onTestFinished, vi } from 'vitest'
import { contents, createThings } from './walkThings'

/** Places for the camera, which looks at the origin. It starts at the first. */
const views = { beside: [0.8, 0.5, 3], near: [0, 0.3, 1.6], behind: [-2, 1, -3], far: [6, 4, 24] }

const isOwnPart = (name) => name === 'material' || name === 'geometry'
const ignore = () => {}
/** Pictures, materials and lists meet the most code. A small grid keeps a walk quick. */
const weights = { map: 5, material: 2, geometry: 2, flags: 4, segments: 6 }

function arbitraryWalk({ parts, always, views: seenFrom = Object.keys(views) }) {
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
    { arbitrary: fc.tuple(fc.constant('look'), fc.constantFrom(...seenFrom)), weight: 4 },
    {
      arbitrary: fc.constantFrom(['lookAway'], ['pixelRatio', 3], ['pixelRatio', 1], ['recolor']),
      weight: 4,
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

async function takeWalk(subject, host, { start, steps }, compare, clock) {
  const parts = Object.keys(subject.parts)
  const byPart = (make) => Object.fromEntries(parts.map((part) => [part, make(part)]))
  const propsOf = (values, things, refs) =>
    byPart((part) => ({
      ...subject.fixed,
      ...things.resolveAll(optionsOf(part, values)),
      onError: ignore,
      ref: refs[part],
    }))

  const things = createThings(host)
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
    recolor: things.recolor,
    look(view) {
      host.camera.position.set(...views[view])
      host.camera.lookAt(0, 0, 0)
    },
    /** For half a minute, and then back. */
    lookAway() {
      const { quaternion } = host.camera.clone()
      host.camera.rotateY(Math.PI).translateZ(-50)
      for (let i = 0; i < 6; i++) {
        clock.mockReturnValue(performance.now() + 5000)
        host.advance()
      }
      host.camera.translateZ(50).quaternion.copy(quaternion)
    },
    pixelRatio: (ratio) => host.setPixelRatio(ratio),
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

  const side = (name, refs) => ({ group: host.scene.getObjectByName(name), refs })

  /** Draws the first frame after a step, and then compares that with a twin. */
  async function check(action, argument) {
    host.advance()
    const step = { action, argument, values, first: host.readFrame?.() }
    // Until a texture has loaded, the old picture stays, which is a history by design.
    if (action !== 'end' && JSON.stringify(values).includes('late')) return
    const twins = things.twins()
    const twinRefs = byPart(createRef)
    try {
      await host.render([
        walker(),
        <group key="twin" name="twin">
          {(subject.stock ?? subject.draw)(propsOf(values, twins, twinRefs))}
        </group>,
      ])
      await compare(side('walked', refs), side('twin', twinRefs), step)
    } finally {
      await host.render([walker()])
      twins.dispose()
    }
  }

  try {
    actions.look('beside')
    await actions.pixelRatio(1)
    await host.render([walker()])
    host.advance()
    for (const [action, argument] of steps) {
      host.beforeStep?.()
      await actions[action](argument)
      await check(action, argument)
    }
    things.finishLoading()
    if (JSON.stringify(values).includes('late')) await check('end')
  } finally {
    await host.render(null)
    things.dispose()
  }
}

/**
 * Takes `count` walks on a `host` with `scene`, `camera`, `render`, `advance` and `setPixelRatio`. After each step,
 * `compare` gets the subject, its twin (a stock mesh if it has one, or else a fresh mount) and the step, with what the
 * host's `readFrame` gave for its first frame.
 */
export async function walk(subject, host, { count, seed = 1 }, compare) {
  // With the wall clock stopped, no budget of time leaves work for a later frame, and a slow machine sees the same.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => clock.mockRestore())
  const examples = (subject.examples ?? []).map((example) => [example])
  const property = fc.asyncProperty(new Walks(subject), (steps) =>
    takeWalk(subject, host, steps, compare, clock),
  )
  await fc.assert(property, { seed, numRuns: count + examples.length, examples })
}
