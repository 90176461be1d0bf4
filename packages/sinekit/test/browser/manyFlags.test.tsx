import { events } from '@react-three/fiber'
import { Activity, createRef } from 'react'
import { clearPicture, Flagpole, WavingFlag, WavingFlags, Wind } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, inject, test, vi } from 'vitest'
import { imageOf, png, urlOf } from '../support/files'
import { flagIcons } from '../support/flagIcons'
import { hiddenFlagCount, pictureTextureOf, spyOnPoints } from '../support/internals'
import { lightings, ShadowScene, shadowView } from '../support/lights'
import {
  BLUE,
  expectQuarters,
  GREEN,
  paint,
  plaid,
  quarters,
  RED,
  stockTexture,
  swallowtail,
} from '../support/pictures'
import {
  agreement,
  covered,
  expectAlike,
  expectColor,
  expectSameBytes,
  expectUnlike,
  extent,
  pixelAt,
} from '../support/pixels'
import { Recorder } from '../support/Recorder'
import {
  behind,
  createStage,
  flatView,
  loseAndRestore,
  nodeRenderer,
  oblique,
  target,
} from '../support/stage'

const still = { amplitude: 0, shading: 'flat' }
const solid = (color, width = 4, height = 4) => paint(width, height, () => color)
const entries = [
  { map: plaid(256, 256), position: [-1.1, 0.6, 0], rotation: [0.2, 0.5, 0.1], phase: 0.3 },
  { map: plaid(512, 256), position: [0.9, 0.5, -0.3], scale: [1.2, 0.9, 1.5], phase: 0.75, color: '#ffd0a0' },
  { color: '#28a03c', position: [0, -1, 0.2], rotation: [0, -0.4, -0.3], scale: 0.8, phase: 0 },
]
const singles = (shared, list = entries) =>
  list.map((entry, i) => <WavingFlag key={i} {...shared} {...entry} />)

/** Draws until every picture is up. */
async function loaded(stage, element) {
  await stage.render(element)
  const flags = stage.scene.getObjectByProperty('isInstancedMesh', true)
  await vi.waitFor(() => (stage.advance(), expect(hiddenFlagCount(flags)).toBe(0)), {
    timeout: 300_000,
    interval: 20,
  })
  return stage.frame()
}

/** Makes the device admit to no more array layers than WebGL 2 promises. */
function limitLayers({ gl }) {
  if (target === 'webgpu') return expect(gl.backend.device.limits.maxTextureArrayLayers).toBe(256)
  const context = gl.getContext()
  const getParameter = context.getParameter.bind(context)
  context.getParameter = (name) => (name === context.MAX_ARRAY_TEXTURE_LAYERS ? 256 : getParameter(name))
}

/** The mean linear light of each channel in 4 × 3 blocks, which is the same at any resolution. */
function blockLight({ data, width, height }) {
  const linear = Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2.2)
  const sums = Array(12 * 4).fill(0)
  data.forEach((byte, i) => {
    const [x, y] = [(i >> 2) % width, Math.floor(i / 4 / width)]
    sums[(Math.floor((y * 3) / height) * 4 + Math.floor((x * 4) / width)) * 4 + (i % 4)] += linear[byte]
  })
  return sums.map((sum) => (sum * 12) / width / height)
}

describe('instances look as single flags do', () => {
  test.each([
    ['front', oblique],
    ['back', behind],
  ])('from the %s', async (_, camera) => {
    const stage = await createStage({ camera })
    const around = (subject) => (
      <>
        {lightings.directional}
        {lightings.hemisphere}
        <fog attach="fog" args={['#889', 1, 8]} />
        {subject}
      </>
    )
    for (const props of [
      { mode: 'x', shading: 'flat' },
      { mode: 'diagonal', pin: 'top', anchor: 'pin', back: 'readable' },
      { mode: 'xy', pin: 'right', shading: 'lit', amplitude: 0.12, opacity: 0.8 },
      { wind: 0.4, shading: 'lit', backMap: plaid() },
      { wind: 0.9, pin: 'top', width: undefined, height: 1.2 },
      { pin: 'bottom', height: 1.1, fit: 'cover' },
    ]) {
      const shared = { width: 1.7, segments: 24, time: 1.3, ...props }
      const many = await loaded(stage, around(<WavingFlags flags={entries} resolution={256} {...shared} />))
      expect(
        agreement(many, await stage.shoot(around(singles(shared))), { tolerance: 10 }),
        JSON.stringify(props).slice(0, 60),
      ).toBeGreaterThan(0.99)
    }
  })

  test.each(['directional', 'point'])('in their cut-out shadows under a %s light', async (light) => {
    const stage = await createStage(shadowView)
    const map = swallowtail(128)
    const list = entries.map((entry) => ({ ...entry, map }))
    const shared = { width: 1.7, segments: 24, castShadow: true }
    const scene = (subject) => <ShadowScene light={light}>{subject}</ShadowScene>
    const empty = await stage.shoot(scene(null))
    const many = await loaded(stage, scene(<WavingFlags flags={list} resolution={128} {...shared} />))
    expectAlike(many, await stage.shoot(scene(singles(shared, list))), { empty })
  })

  test('on poles in the wind, for one more draw call', async () => {
    const stage = await createStage({ camera: { position: [0, 1.5, 4], rotation: [0, 0, 0] } })
    const shared = { width: 1.2, segments: 24 }
    const scene = (subject) => (
      <Wind direction={0.6} time={2}>
        <group rotation-y={0.9}>{subject}</group>
      </Wind>
    )
    const list = entries.map((entry) => ({ ...entry, scale: 1.1 }))
    const poles = list.map(({ position, rotation, scale, ...flag }, i) => (
      <Flagpole key={i} {...{ position, rotation, scale }}>
        <WavingFlag {...shared} {...flag} />
      </Flagpole>
    ))
    await loaded(stage, scene(<WavingFlags flags={list} {...shared} />))
    const calls = stage.drawCalls
    const many = await loaded(stage, scene(<WavingFlags flags={list} resolution={256} pole {...shared} />))
    expect(stage.drawCalls).toBe(calls + 1)
    // Instanced masts have fewer sides.
    expect(agreement(many, await stage.shoot(scene(poles)), { tolerance: 16 })).toBeGreaterThan(0.96)
  })
})

test('every flag of flag-icons, in one draw call and 100 MB, on a device with 256 layers', async () => {
  const [columns, width, height] = [17, 48, 36]
  const size = { width: columns * width, height: 16 * height }
  const stage = await createStage({
    ...size,
    orthographic: true,
    camera: { position: [0, 0, 5], zoom: 1 },
    fresh: true,
  })
  limitLayers(stage)
  await stage.shoot(null)
  const emptyCalls = stage.drawCalls
  // Another file may have loaded some.
  flagIcons.forEach((url) => clearPicture(url))
  const onProgress = (THREE.DefaultLoadingManager.onProgress = vi.fn())
  const corner = (i) => [(i % columns) * width, Math.floor(i / columns) * height]
  const flags = flagIcons.map((map, i) => ({
    map,
    position: [corner(i)[0] + (width - size.width) / 2, (size.height - height) / 2 - corner(i)[1], 0],
  }))
  const ref = createRef()
  const drawn = await loaded(
    stage,
    <WavingFlags ref={ref} flags={flags} width={width} segments={1} background="white" {...still} />,
  )

  expect([flags.length, onProgress.mock.calls.length, stage.drawCalls - emptyCalls]).toEqual([271, 271, 1])
  const { image, generateMipmaps } = pictureTextureOf(ref.current)
  expect(image.depth).toBeLessThanOrEqual(256)
  expect([image.height, generateMipmaps]).toEqual([128, true])
  expect((image.data.length * 4) / 3).toBeLessThanOrEqual(100e6)

  const context = new OffscreenCanvas(width * 5, height * 5).getContext('2d', { willReadFrequently: true })
  context.fillStyle = 'white'
  for (const [i, url] of flagIcons.entries()) {
    context.fillRect(0, 0, width * 5, height * 5)
    context.drawImage(await imageOf(url), 0, 0, width * 5, height * 5)
    const expected = blockLight(context.getImageData(0, 0, width * 5, height * 5))
    const [left, top] = corner(i)
    const ours = blockLight(paint(width, height, (x, y) => pixelAt(drawn, left + x, top + y)))
    expect(Math.max(...ours.map((light, at) => Math.abs(light - expected[at]))), url).toBeLessThan(0.06)
  }
})

test('pictures that share a layer do not bleed, however small they are drawn', async () => {
  const stage = await createStage({ ...flatView, fresh: true })
  limitLayers(stage)
  const flags = Array.from({ length: 600 }, (_, i) => ({
    map: solid(i === 5 ? RED : GREEN),
    position: [i === 5 ? 0 : 99, 0, 0],
  }))
  for (const scale of [
    [2, 2, 1],
    [0.3, 0.3, 1],
    [0.03, 0.03, 1],
    [2, 0.03, 1],
    [0.03, 2, 1],
  ]) {
    const { data } = await loaded(
      stage,
      <WavingFlags flags={flags} width={1} segments={1} resolution={32} scale={scale} {...still} />,
    )
    expect(new Set(new Uint32Array(data.buffer))).toEqual(
      new Set([0, new Uint32Array(new Uint8Array(RED).buffer)[0]]),
    )
  }
})

test('pictures that share a layer are as sharp as those with their own, face on or foreshortened', async () => {
  const stage = await createStage({ ...flatView, fresh: true })
  limitLayers(stage)
  const stripes = paint(128, 128, (x, y) => [x & 2 ? 255 : 0, y & 2 ? 255 : 0, 0, 255])
  const flags = Array.from({ length: 300 }, (_, i) => ({
    map: i === 1 ? stripes : solid(GREEN),
    position: [i === 1 ? 0 : 99, 0, 0],
  }))
  for (const scale of [0.9, [0.25, 1, 1], [1, 0.25, 1]]) {
    const props = { width: 1, segments: 1, resolution: 128, scale, ...still }
    const apart = await loaded(stage, <WavingFlags key="few" flags={flags.slice(0, 2)} {...props} />)
    const shared = await loaded(stage, <WavingFlags key="many" flags={flags} {...props} />)
    // The outermost columns differ, where a sample keeps clear of the next picture.
    expect.soft(agreement(shared, apart), `${scale}`).toBeGreaterThan(0.85)
  }
})

test('each flag is upright and has its own aspect', async () => {
  const stage = await createStage(flatView)
  for (const [map, height] of [
    [quarters(96, 64), 64],
    [quarters(40, 80), 192],
  ]) {
    const image = await loaded(
      stage,
      <WavingFlags flags={[{ map: solid(RED), position: [9, 0, 0] }, { map }]} width={1.5} {...still} />,
    )
    expect(extent(image)).toMatchObject({ width: 96, height })
    expectQuarters(image)
  }
})

test('flags appear as their pictures arrive, and a failure touches only its own', async () => {
  const stage = await createStage({ ...flatView, strict: true })
  const [server, key, onError] = [inject('fileServer'), crypto.randomUUID(), vi.fn()]
  const at = (x, map) => ({ map, position: [x, 0, 0], color: 'white' })
  const missing = `${server}/gone.png`
  const flags = [
    at(-1.5, solid(BLUE)),
    at(-0.5, `${server}/held.svg?${key}`),
    at(0.5, missing),
    at(1.5, missing),
  ]
  const expectRow = (image, colors) =>
    colors.forEach((color, i) => expectColor(pixelAt(image, 32 + 64 * i, 96), color))
  const white = [255, 255, 255, 255]
  await stage.render(<WavingFlags flags={flags} width={0.8} onError={onError} {...still} />)
  await stage.until((image) => expectRow(image, [BLUE, [0, 0, 0, 0], white, white]))
  await fetch(`${server}/release?${key}`)
  await stage.until((image) => expectRow(image, [BLUE, RED, white, white]))
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining(missing)])
})

test('on a resting canvas, a flag whose picture fails shows the built-in design', async () => {
  const stage = await createStage({ ...flatView, frameloop: 'demand' })
  let image
  const flags = [{ map: `${inject('fileServer')}/gone.png?resting` }]
  await stage.render([
    <WavingFlags key="a" flags={flags} paused onError={() => {}} />,
    <Recorder key="b" stage={stage} onImage={(drawn) => (image = drawn)} />,
  ])
  await vi.waitFor(() => expect(covered(image)).toBeGreaterThan(0), { timeout: 60_000 })
})

test.each([
  ['an entry', (map) => ({ flags: [{ map }, { map: quarters(), position: [9, 0, 0] }] })],
  ['all', (map) => ({ flags: [{}], map })],
])('when the picture of %s changes, the old one stays until the new is ready', async (_, propsFor) => {
  const stage = await createStage(flatView)
  const [server, key] = [inject('fileServer'), crypto.randomUUID()]
  const flags = (map) => <WavingFlags width={2} {...still} {...propsFor(map)} />
  const old = await loaded(stage, flags(solid(BLUE, 4, 2)))
  await stage.render(flags(`${server}/held.svg?${key}`))
  for (let frame = 0; frame < 3; frame++) expectSameBytes(stage.frame(), old)
  await fetch(`${server}/release?${key}`)
  await stage.until((image) => {
    expectColor(pixelAt(image, 128, 96), RED)
    expect(extent(image)).toMatchObject({ width: 128, height: 128 })
  })
})

test("a flag that waits for its picture never shows another's", async () => {
  const stage = await createStage(flatView)
  const held = `${inject('fileServer')}/held.svg?${crypto.randomUUID()}`
  const pair = (...maps) => (
    <WavingFlags flags={maps.map((map, i) => ({ map, position: [i * 2 - 1, 0, 0] }))} width={1} {...still} />
  )
  // Both had one cell, which the first of the new pictures takes.
  const blue = solid(BLUE)
  await loaded(stage, pair(blue, blue))
  await stage.render(pair(solid(GREEN), held))
  await stage.until((image) => expectColor(pixelAt(image, 64, 96), GREEN))
  expect(pixelAt(stage.frame(), 192, 96)).not.toEqual(GREEN)
  await fetch(held.replace('held.svg', 'release'))
  await stage.until((image) => expectColor(pixelAt(image, 192, 96), RED))
})

test.each([true, false])(
  'a Texture with flipY %s lies as on a single flag, and is followed',
  async (flipY) => {
    const stage = await createStage(flatView)
    const map = stockTexture(quarters(512, 512), { flipY, wrapS: THREE.RepeatWrapping, rotation: 0.3 })
    map.repeat.set(1.5, 0.75)
    const both = (many) => (
      <>
        <WavingFlags visible={many} flags={[{ map }]} width={2.5} {...still} />
        <WavingFlag visible={!many} map={map} width={2.5} {...still} />
      </>
    )
    for (const offset of [0.1, 0.4]) {
      map.offset.set(offset, offset / 2)
      const single = await stage.shoot(both(false))
      await loaded(stage, both(true))
      expect(agreement(stage.frame(), single, { tolerance: 24 })).toBeGreaterThan(0.98)
    }
  },
)

test('masts follow a change from width to the height that gives the same size at 4:3', async () => {
  const stage = await createStage(flatView)
  const flags = [{ map: solid(RED, 4, 8), phase: 0, position: [0, -1.4, 0] }]
  const show = (key, size) => loaded(stage, <WavingFlags key={key} flags={flags} pole {...size} {...still} />)
  const fresh = await show('fresh', { height: 0.375 })
  await show('changed', { width: 0.5 })
  expectSameBytes(await show('changed', { height: 0.375 }), fresh)
})

test('with no picture and no colour, an entry wears the built-in design', async () => {
  const stage = await createStage()
  const many = await loaded(stage, <WavingFlags flags={[{ phase: 0 }]} />)
  // An entry is sampled a little sharper.
  expect(agreement(many, await stage.shoot(<WavingFlag />), { tolerance: 32 })).toBeGreaterThan(0.95)
})

test('adding, removing, moving and recolouring reloads nothing and leaks nothing', async () => {
  const stage = await createStage({ ...flatView, fresh: true })
  const urls = await Promise.all([RED, GREEN, BLUE].map(async (color) => urlOf(await png(solid(color)))))
  const row = (count, change) =>
    Array.from({ length: count }, (_, i) => ({ map: urls[i % 3], position: [i - 1, 0, 0], ...change }))
  const show = (flags) =>
    loaded(
      stage,
      <WavingFlags
        flags={flags}
        width={0.8}
        segments={2}
        resolution={16}
        pole={flags.length === 7}
        {...still}
      />,
    )
  await stage.shoot(null)
  const before = stage.live
  const fetched = vi.spyOn(globalThis, 'fetch')
  await show(row(1))
  const first = await show(row(3))
  const live = stage.live
  for (const count of [200, 2, 0, 7, 40]) expect(covered(await show(row(count))) > 0).toBe(count > 0)
  expectUnlike(first, await show(row(3, { color: 'grey' })))
  expectUnlike(first, await show(row(3, { position: [0, 1, 0] })))
  expectSameBytes(await show(row(3)), first)
  expect(fetched).toHaveBeenCalledTimes(3)
  expect(stage.live).toMatchObject({ geometries: live.geometries, textures: live.textures })
  await stage.shoot(null)
  expect(stage.live).toMatchObject({ geometries: before.geometries, textures: before.textures })
})

test('pictures outlast being hidden while another is added', async () => {
  const stage = await createStage(flatView)
  const all = [RED, GREEN, BLUE, RED].map((color, i) => ({ map: solid(color), position: [i - 1.5, 0, 0] }))
  const scene = (mode, count) => (
    <Activity mode={mode}>
      <WavingFlags flags={all.slice(0, count)} width={0.8} {...still} />
    </Activity>
  )
  for (const count of [2, 3]) await loaded(stage, scene('visible', count))
  await stage.shoot(scene('hidden', 3))
  const image = await loaded(stage, scene('visible', 4))
  ;[RED, GREEN, BLUE, RED].forEach((color, i) => expectColor(pixelAt(image, 32 + 64 * i, 96), color))
})

test('an entry keeps its own phase while the list changes around it', async () => {
  const stage = await createStage({ camera: oblique })
  const [a, b, c] = [0, 1, 2].map((i) => ({ color: 'red', position: [i ? 50 * i : 0, 0, 0] }))
  const show = (flags) => stage.shoot(<WavingFlags flags={flags} />)
  const pose = await show([b, a, c])
  expectSameBytes(await show([a, c]), pose)
  expectSameBytes(await show([{ ...a }, { ...c }]), pose)
  expectUnlike(await show([b, { ...c, position: [0, 0, 0] }]), pose)
})

test.each([false, true])('a flag moves through the ref with no render, with pole %s', async (pole) => {
  const stage = await createStage(flatView)
  const ref = createRef()
  const flags = (position) => [
    { color: 'red', phase: 0, position: [30, 0, 0] },
    { color: 'blue', phase: 0, position },
  ]
  const show = (position) =>
    stage.shoot(<WavingFlags ref={ref} flags={flags(position)} width={1} pole={pole} />)
  const expected = await show([0.5, -1, 0])
  expect(covered(await show([31, 0, 0]))).toBe(0)
  ref.current.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0.5, -1, 0))
  expectAlike(stage.frame(), expected)
  expect(ref.current.getMatrixAt(1, new THREE.Matrix4()).elements[13]).toBe(-1)
})

test('rays hit the waved surface of the right instance', async () => {
  const stage = await createStage({ camera: oblique })
  const shared = { width: 1.7, segments: 12, amplitude: 0.2, mode: 'xy', time: 0.4 }
  const [many, group] = [createRef(), createRef()]
  await loaded(
    stage,
    <group rotation-z={0.2}>
      <WavingFlags ref={many} flags={entries} {...shared} />
      <group ref={group}>{singles(shared)}</group>
    </group>,
  )
  const raycaster = new THREE.Raycaster()
  const seen = new Set()
  for (let i = 0; i < 600; i++) {
    raycaster.setFromCamera({ x: (i % 30) / 15 - 1, y: Math.floor(i / 30) / 10 - 1 }, stage.state.camera)
    const [[hit], [expected]] = [many, group].map(({ current }) => raycaster.intersectObject(current))
    expect(hit?.instanceId ?? -1).toBe(group.current.children.indexOf(expected?.object))
    if (hit) expect(hit.point.distanceTo(expected.point) + hit.uv.distanceTo(expected.uv)).toBeLessThan(1e-3)
    seen.add(hit?.instanceId)
  }
  expect(seen.size).toBe(4)
})

test('a pointer over 10,000 flags shapes only the one it meets', async () => {
  const stage = await createStage({ ...flatView, events })
  stage.state.events.connect(stage.canvas)
  const flags = Array.from({ length: 10_000 }, (_, i) => ({
    color: 'red',
    position: [(i % 100) - 50, Math.floor(i / 100) - 50, 0],
  }))
  const [onPointerDown, ref] = [vi.fn(), createRef()]
  await stage.shoot(<WavingFlags ref={ref} flags={flags} width={0.9} onPointerDown={onPointerDown} />)
  const points = spyOnPoints()
  stage.press(128 + 64 + 10, 96 + 5)
  expect(onPointerDown.mock.calls.map(([event]) => event.instanceId)).toEqual([5051])
  expect(points.mock.calls.length).toBeLessThan(300)
  expect(ref.current.geometry.parameters.widthSegments).toBeLessThanOrEqual(12)
})

test.each([
  ['entries', () => Array(1_000_001).fill({ map: '/0.png' })],
  ['pictures', () => Array.from({ length: 2049 }, (_, i) => ({ map: `/${i}.png` }))],
])('a list with too many %s is reported and loads nothing, and the last one stays', async (_, tooMany) => {
  const stage = await createStage()
  const fetched = vi.spyOn(globalThis, 'fetch')
  const onError = vi.fn()
  const before = await loaded(stage, <WavingFlags flags={[{}]} time={0} onError={onError} />)
  expectSameBytes(await stage.shoot(<WavingFlags flags={tooMany()} time={0} onError={onError} />), before)
  expect(onError.mock.calls.map(String)).toEqual([
    expect.stringContaining('must be an array of up to 1000000 entries with up to 2048 different pictures'),
  ])
  expect(fetched).not.toHaveBeenCalled()
})

test('a resolution that would take over 1 GiB is reported, and the default is used', async () => {
  const stage = await createStage()
  const ref = createRef()
  const onError = vi.fn()
  const flags = Array.from({ length: 60 }, () => ({ map: quarters(2, 2) }))
  await stage.shoot(<WavingFlags ref={ref} flags={flags} resolution={2048} onError={onError} />)
  expect(onError.mock.calls.map(String)).toEqual([
    expect.stringMatching(/resolution is 2048, .* fit in 1 GiB/),
  ])
  expect(pictureTextureOf(ref.current).layout.side).toBeLessThanOrEqual(512)
})

if (!nodeRenderer) {
  test('survives a lost context', async () => {
    const stage = await createStage({ camera: oblique, fresh: true })
    const before = await loaded(stage, <WavingFlags flags={entries} width={1.7} />)
    await loseAndRestore(stage)
    expectAlike(stage.frame(), before)
  })
}
