import fc from 'fast-check'
import {
  FlagpoleGroup,
  QuakeWaterMesh,
  QuakeWaterTexture,
  UnderwaterPass,
  WaterWarp,
  WavingFlagMesh,
  WavingFlagsMesh,
  Weather,
  createLiquid,
} from 'sinekit/core'
import { AdditiveBlending, BackSide, Color, Group, Vector2, Vector3, PerspectiveCamera } from 'three'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { arbitraryValue, kinds } from '../support/optionSamples'
import { createRig, passRenderer } from '../support/rig'

afterEach(() => vi.restoreAllMocks())

function drawnAfter(object, frames = 1) {
  const rig = createRig(object)
  for (let i = 0; i < frames; i++) rig.frame()
  return rig.drawn()
}

// Many flags keep their array texture when they need less of it, so its spare cells depend on what came before.
const withoutSpareCells = (drawn) =>
  drawn.map((mesh) =>
    'uCellSide' in mesh ? { ...mesh, uFrontTexture: null, uCellSide: null, uCellColumns: null } : mesh,
  )

const expectSameDrawn = (a, b) => expect(withoutSpareCells(a)).toEqual(withoutSpareCells(b))

describe.each(Object.entries(kinds))('%s', (_, { Class, base, samples }) => {
  const names = Object.keys(samples)

  test('the samples cover every option', () => {
    expect([...names, 'onError'].sort()).toEqual(Object.keys(new Class().options.schema.types).sort())
  })

  // These need a pole that is tilted or moves, as in poles.test.ts, or a second picture. A listener draws nothing.
  const needingMore = ['gravity', 'trail', 'fade', 'onChange']
  // A mast's look is in its vertices, which dressing.test.tsx draws.
  const showingAlone = names.filter((name) => ![...needingMore, 'poleColor', 'finial', 'foot'].includes(name))

  test.each(showingAlone)('%s reads back, asks for a frame and shows in it', (name) => {
    const given = name === 'mount' ? { ...base, ...(Class === kinds.flags.Class && { pole: true }) } : base
    const object = new Class(given)
    const [rig, untouched] = [createRig(object), createRig(new Class(given))]
    rig.frame()
    untouched.frame()

    object.onInvalidate = vi.fn()
    object[name] = samples[name]
    expect(object[name]).toEqual(samples[name])
    expect(object.onInvalidate).toHaveBeenCalled()
    rig.frame()
    untouched.frame()
    expect(rig.drawn()).not.toEqual(untouched.drawn())
  })

  test.each(names)('%s, assigned, draws as it does from the constructor', (name) => {
    const still = { ...base, time: 1.3 }
    const object = new Class(still)
    const rig = createRig(object)
    rig.frame()
    object[name] = samples[name]
    rig.frame()
    expectSameDrawn(rig.drawn(), drawnAfter(new Class({ ...still, [name]: samples[name] })))
  })

  test('an option that reads as a number can be assigned to itself without a change', () => {
    const object = new Class({ ...base, time: 1.3 })
    const rig = createRig(object)
    rig.frame()
    const before = rig.bounds()
    // `wind` reads as 0 where there is none, which is not the same as none.
    for (const name of names.filter((name) => typeof object[name] === 'number' && name !== 'wind')) {
      const value = object[name]
      object[name] = value
      expect(object[name], name).toBe(value)
    }
    rig.frame()
    expect(rig.bounds().min.distanceTo(before.min) || 0).toBeLessThan(1e-6)
  })

  test.each([...names, 'onError'])(
    'no value of %s stops frames, rays or bounds, or leaves a trace',
    (name) => {
      vi.spyOn(console, 'error').mockImplementation(() => {})
      vi.spyOn(console, 'warn').mockImplementation(() => {})
      vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('no network in this test'))
      const good = { ...base, time: 1.3, onError() {} }
      const object = new Class({ ...good, [name]: samples[name] })
      const rig = createRig(object)
      rig.frame()
      object.set(good)
      rig.frame()
      const expected = rig.drawn()
      object.time = undefined

      const property = fc.property(arbitraryValue(name), fc.boolean(), (value, throughSet) => {
        if (throughSet) object.set({ ...base, onError() {}, [name]: value })
        else object[name] = value
        rig.frame()
        rig.frame(1e3)
        rig.hits()
        rig.bounds()
        void object[name]
      })
      fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true })

      // Without `time`, a value that had spoilt the running clock would still show.
      object.set({ ...base, onError() {} })
      rig.frame()
      rig.frame()
      const running = rig.drawn()
      rig.frame(0.37)
      if (Class !== FlagpoleGroup) expect(rig.drawn()).not.toEqual(running)
      // The sample comes first, as it did above: uniforms that are switched off keep their last values.
      for (const options of [{ ...good, [name]: samples[name] }, good]) {
        object.set(options)
        rig.frame()
      }
      expectSameDrawn(rig.drawn(), expected)
    },
  )
})

describe('values', () => {
  test.each([
    [WavingFlagMesh, 'wind', 1.07, 1],
    [WavingFlagMesh, 'opacity', -0.01, 0],
    [WavingFlagMesh, 'amplitude', -0.2, 0],
    [QuakeWaterMesh, 'amplitude', [1.2, -1], [1, 0]],
    [FlagpoleGroup, 'hoist', 1.02, 1],
    [Weather, 'gusts', -3, 0],
    [UnderwaterPass, 'tintOpacity', 1.07, 1],
    [UnderwaterPass, 'amplitude', -0.2, 0],
    [UnderwaterPass, 'tint', [1, 0.5, 0], new Color(1, 0.5, 0)],
    [UnderwaterPass, 'active', 0, false],
    [WavingFlagMesh, 'segments', [7.6, 0.2], [8, 1]],
    [QuakeWaterMesh, 'waves', 1.5, 2],
    [QuakeWaterTexture, 'resolution', 31.7, 32],
    [WavingFlagsMesh, 'resolution', 100, 128],
    [WavingFlagMesh, 'color', [1, 0.5, 0], new Color(1, 0.5, 0)],
    [WavingFlagsMesh, 'color', 0xff0000, new Color(1, 0, 0)],
    [WavingFlagMesh, 'waves', new Vector2(3, 1), [3, 1]],
    [QuakeWaterMesh, 'flow', new Vector2(0, -1), [0, -1]],
    [QuakeWaterTexture, 'repeat', 3, new Vector2(3, 3)],
    [WavingFlagMesh, 'paused', 'yes', true],
    [WavingFlagsMesh, 'pole', 0, false],
  ])('is clamped, rounded or converted without a word: %#', (Class, name, given, used) => {
    const onError = vi.fn()
    expect(new Class({ [name]: given, onError })[name]).toEqual(used)
    expect(onError).not.toHaveBeenCalled()
  })

  test.each([
    [WavingFlagMesh, 'mode', 'xy', 'z', 'WavingFlag: mode is "z", but must be one of "x", "diagonal", "xy".'],
    [WavingFlagMesh, 'speed', 2, NaN, 'WavingFlag: speed is NaN, but must be a finite number.'],
    [WavingFlagMesh, 'width', 2, '3', 'WavingFlag: width is "3", but must be a finite number.'],
    [
      WavingFlagMesh,
      'segments',
      4,
      [8, 1025],
      /segments is \[8, 1025\], but must be a whole number from 1 to 1024/,
    ],
    [WavingFlagMesh, 'color', new Color('red'), 'reddish', /color is "reddish", but must be a CSS colour/],
    [WavingFlagMesh, 'weather', new Weather(), {}, /weather is an object, but must be a Weather/],
    [WavingFlagsMesh, 'flags', [{}], new Array(1_000_001), /flags is an array of 1000001, but must be/],
    [QuakeWaterMesh, 'liquid', 'lava', 'tea', /QuakeWater: liquid is "tea", but must be one of "water"/],
    [QuakeWaterTexture, 'resolution', 8, 4097, /useQuakeWaterTexture: resolution is 4097, but must be/],
    [FlagpoleGroup, 'hoist', 0.5, Infinity, /Flagpole: hoist is Infinity, but must be a number from 0 to 1/],
    [UnderwaterPass, 'below', 2, NaN, 'Underwater: below is NaN, but must be a finite number.'],
    [Weather, 'strength', 0.5, [], /Wind: strength is \[\], but must be a number from 0 to 1/],
  ])('is refused with one error, and the last good one stays: %#', (Class, name, good, bad, message) => {
    const onError = vi.fn()
    const object = new Class({ [name]: good, onError })
    for (let i = 0; i < 3; i++) object[name] = bad
    object.set({ [name]: bad, onError })
    expect(object[name]).toEqual(good)
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
      typeof message === 'string' ? message : expect.stringMatching(message),
    ])

    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(new Class({ [name]: bad })[name]).toEqual(new Class()[name])
    expect(logged).toHaveBeenCalledOnce()
  })

  test('a tween that stays past a limit is reported once', () => {
    const onError = vi.fn()
    const flag = new WavingFlagMesh({ onError })
    for (let segments = 1025; segments < 1045; segments++) flag.segments = segments
    expect(onError).toHaveBeenCalledOnce()
    flag.segments = 8
    flag.segments = 2000
    expect(onError).toHaveBeenCalledTimes(2)
  })

  test.each([
    [WavingFlagMesh, 'width'],
    [WavingFlagMesh, 'height'],
    [WavingFlagsMesh, 'width'],
    [QuakeWaterMesh, 'width'],
    [QuakeWaterMesh, 'height'],
    [QuakeWaterMesh, 'tileSize'],
  ])('a size of 0 or less is not hit by rays, and comes back: %#', (Class, name) => {
    const onError = vi.fn()
    const object = new Class({ flags: [{}], onError })
    const rig = createRig(object)
    for (const size of [0, -1]) {
      object[name] = size
      rig.frame()
      expect(rig.hits()).toEqual([])
    }
    object[name] = 2
    rig.frame()
    expect(rig.hits()).not.toEqual([])
    expect(onError).not.toHaveBeenCalled()
  })

  test('a falsy entry of flags is skipped, and the others keep their index', () => {
    const onError = vi.fn()
    const rig = createRig(new WavingFlagsMesh({ flags: [false, null, { position: [9, 0, 0] }], onError }))
    rig.frame()
    expect(rig.hits()).toEqual([])
    expect(rig.hits(9.1)[0].instanceId).toBe(2)
    expect(rig.bounds().min.x).toBeGreaterThan(7)
    expect(onError).not.toHaveBeenCalled()
  })

  test('a bad field of an entry takes its default, with one error', () => {
    const onError = vi.fn()
    const rig = createRig(
      new WavingFlagsMesh({ flags: [{ position: [NaN, 0, 0] }, { scale: 'x' }], onError }),
    )
    rig.frame()
    expect(new Set(rig.hits().map((hit) => hit.instanceId))).toEqual(new Set([0, 1]))
    expect(onError).toHaveBeenCalledOnce()
    expect(onError.mock.calls[0][0].message).toContain('flags[0].position is [NaN, 0, 0]')
  })

  test('pure functions and WaterWarp still throw', () => {
    expect(() => createLiquid('tea')).toThrow(/"tea"/)
    expect(() => new WaterWarp(createLiquid('lava'), { waves: 1.5 })).toThrow(/waves is 1.5/)
  })

  test.each(['flag', 'flags', 'water', 'texture', 'wind', 'underwater'])(
    '%s holds while time() has no answer',
    (kind) => {
      const { Class, base } = kinds[kind]
      const onError = vi.fn()
      let seconds = 1.3
      const rig = createRig(new Class({ ...base, time: () => seconds, onError }))
      rig.frame()
      const held = rig.drawn()
      seconds = undefined
      rig.frame()
      expect(rig.drawn()).toEqual(held)
      seconds = 2
      rig.frame()
      expect(rig.drawn()).not.toEqual(held)
      expect(onError).not.toHaveBeenCalled()
    },
  )

  test.each(['flag', 'water', 'wind'])('%s tells its own onError, once, of a time() that throws', (kind) => {
    const onError = vi.fn()
    drawnAfter(new kinds[kind].Class({ time: () => JSON.parse('{'), onError }), 3)
    expect(onError).toHaveBeenCalledOnce()
  })
})

describe.each(['flag', 'flags', 'water'])('the %s as a mesh', (kind) => {
  const { Class, base, samples } = kinds[kind]

  test('color is a live Color', () => {
    const mesh = new Class({ ...base, time: 0, color: 'red' })
    const rig = createRig(mesh)
    const { color } = mesh
    mesh.color = 'blue'
    expect(mesh.color).toBe(color)
    color.g = 1
    rig.frame()
    expect(rig.drawn()).toEqual(drawnAfter(new Class({ ...base, time: 0, color: 'cyan' })))
  })

  test('what the user set on the material outlasts every other option', () => {
    const mesh = new Class(base)
    const rig = createRig(mesh)
    const settings = {
      ...{ side: BackSide, depthWrite: false, blending: AdditiveBlending, transparent: true },
      ...{ toneMapped: true, opacity: 0.8, roughness: 0.2, metalness: 0.1, color: new Color('pink') },
    }
    mesh.material.setValues(settings)
    for (const name of Object.keys(samples).filter((name) => !(name in settings))) {
      for (const value of [samples[name], undefined]) {
        mesh[name] = value
        rig.frame()
        expect(mesh.material, name).toMatchObject(settings)
      }
    }
    mesh.set(base)
    expect(mesh.material).toMatchObject(settings)
  })

  test('a wrapper may call the onBeforeRender that it replaced', () => {
    const mesh = new Class(base)
    const calls = []
    for (const label of ['inner', 'outer']) {
      const saved = mesh.onBeforeRender
      mesh.onBeforeRender = function (...args) {
        saved.apply(this, args)
        calls.push(label)
      }
    }
    mesh.onBeforeRender(passRenderer(), createRig(mesh).scene, new PerspectiveCamera())
    expect(calls).toEqual(['inner', 'outer'])
  })

  test('a clone has the options and the children, and then a life of its own', () => {
    const mesh = new Class({ ...base, ...samples, backend: 'cpu' })
    mesh.add(Object.assign(new Group(), { name: 'child' }))
    const expected = drawnAfter(mesh)
    const clone = mesh.clone()
    expect(drawnAfter(clone)).toEqual(expected)
    expect(clone.getObjectsByProperty('name', 'child')).toHaveLength(1)
    clone.opacity = 0.1
    expect(mesh.opacity).toBe(samples.opacity)
  })
})

test.each(['flag', 'flags', 'water', 'texture', 'pole'])('the %s fires dispose once', (kind) => {
  const object = new kinds[kind].Class(kinds[kind].base)
  drawnAfter(object)
  const listener = vi.fn()
  object.addEventListener('dispose', listener)
  object.dispose()
  expect(listener).toHaveBeenCalledOnce()
})

test('a clone of a pole has one mast, its flag and its other children', () => {
  const pole = new FlagpoleGroup({ hoist: 0.5 }).add(new Group())
  pole.halyard.add(new WavingFlagMesh({ width: 2 }))
  const clone = pole.clone()
  expect(clone.children).toHaveLength(pole.children.length)
  expect(clone.halyard.children.map((flag) => flag.width)).toEqual([2])
  expect(clone.hoist).toBe(0.5)
})

test('a flag on a halyard needs no pin or anchor, and has its own again off it', () => {
  const flag = new WavingFlagMesh({ pin: 'top' })
  new FlagpoleGroup().halyard.add(flag)
  expect([flag.pin, flag.anchor]).toEqual(['left', 'pin'])
  expect(flag.getVertexPosition(0, new Vector3()).length()).toBeCloseTo(0)
  flag.removeFromParent()
  expect([flag.pin, flag.anchor]).toEqual(['top', 'center'])
})

test('assigning the number that an option already has asks for no frame, unless the material differs', () => {
  const flag = new WavingFlagMesh({ wind: 1, opacity: 0.5 })
  flag.onInvalidate = vi.fn()
  Object.assign(flag, { wind: 1, opacity: 0.5 })
  expect(flag.onInvalidate).not.toHaveBeenCalled()
  flag.material.opacity = 1
  flag.opacity = 0.5
  expect(flag.material.opacity).toBe(0.5)
})

test('a tween of waves takes another grid only as their number doubles', () => {
  const flag = new WavingFlagMesh()
  const grids = new Set()
  for (; flag.waves <= 7; flag.waves += 0.25) grids.add(flag.geometry)
  expect(grids.size).toBe(3)
})
