import { createRef } from 'react'
import { ClothFlag, WavingFlag, WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, test, vi } from 'vitest'
import { urlOf } from '../support/files'
import { pictureTextureOf } from '../support/internals'
import { paint, plaid, stockTexture } from '../support/pictures'
import { agreement, expectColor, extent, pixelAt } from '../support/pixels'
import { createStage, flatView, nextFrames, oblique } from '../support/stage'

const plain = (color, width = 6, height = 4) => paint(width, height, () => color)
const [red, green, blue] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
].map((color) => plain(color))
/** The sRGB bytes of a mix of those three, in linear light. */
const mixOf = (...shares) =>
  new THREE.Color(...shares)
    .convertLinearToSRGB()
    .toArray()
    .map((channel) => 255 * channel)
const centreOf = (image) => pixelAt(image, 128, 96)

describe.each([
  ['a flag', (props) => <WavingFlag amplitude={0} shading="flat" {...props} />],
  ['cloth', (props) => <ClothFlag pin="top" wind={0} paused segments={4} shading="flat" {...props} />],
  [
    'a given material',
    (props) => (
      <WavingFlag amplitude={0} {...props}>
        <meshBasicMaterial toneMapped={false} />
      </WavingFlag>
    ),
  ],
])('fade on %s', (_, Flag) => {
  test('mixes the pictures, carries on from what is shown, and uploads and compiles nothing on the way', async () => {
    const stage = await createStage({ ...flatView, fresh: true })
    const show = (map, seconds) => stage.shoot(<Flag map={map} width={3} fade={2} />, seconds)
    await show(red, 1)
    const before = stage.live
    expectColor(centreOf(await show(green, 1)), mixOf(1, 0, 0))
    expectColor(centreOf(stage.frame(2)), mixOf(0.5, 0.5, 0))
    expectColor(centreOf(await show(blue, 2)), mixOf(0.5, 0.5, 0))
    expectColor(centreOf(stage.frame(3)), mixOf(0.25, 0.25, 0.5))
    expect(stage.live).toEqual({ ...before, textures: before.textures + 2 })
    expectColor(centreOf(stage.frame(4)), mixOf(0, 0, 1))
    expect(stage.live).toEqual(before)
  })
})

test('in a given material, a picture fades in from plain cloth and out again, and leaves its own map alone', async () => {
  const stage = await createStage(flatView)
  const show = (map, seconds, ownMap = null) =>
    stage.shoot(
      <WavingFlag map={map} width={3} amplitude={0} fade={2}>
        <meshBasicMaterial key={ownMap?.id} toneMapped={false} map={ownMap} />
      </WavingFlag>,
      seconds,
    )
  await show(undefined, 1)
  expectColor(centreOf(await show(red, 1)), mixOf(1, 1, 1))
  expectColor(centreOf(stage.frame(2)), mixOf(1, 0.5, 0.5))
  expectColor(centreOf(stage.frame(3)), mixOf(1, 0, 0))
  expectColor(centreOf(await show(undefined, 3)), mixOf(1, 0, 0))
  expectColor(centreOf(stage.frame(4)), mixOf(1, 0.5, 0.5))
  expectColor(centreOf(stage.frame(5)), mixOf(1, 1, 1))

  const ownMap = stockTexture(green)
  expectColor(centreOf(await show(undefined, 5, ownMap)), mixOf(0, 1, 0))
  expectColor(centreOf(await show(red, 5, ownMap)), mixOf(1, 0, 0))
})

test('fade changes the aspect and the alpha by degrees, and a failed picture leaves the old one', async () => {
  const stage = await createStage(flatView)
  const [onError, ref] = [vi.fn(), createRef()]
  const show = (map, seconds) =>
    stage.shoot(
      <WavingFlag {...{ ref, map, onError }} height={1} amplitude={0} shading="flat" fade={2} />,
      seconds,
    )
  const notched = paint(64, 32, (x) => (x < 24 ? [0, 0, 0, 0] : [0, 0, 255, 255]))
  await show(plain([255, 0, 0, 255], 4, 4), 1)
  expect(extent(await show(notched, 1)).width).toBe(64)
  const { version } = pictureTextureOf(ref.current)
  const halfway = stage.frame(2)
  expect(extent(halfway).width).toBe(96)
  expectColor(pixelAt(halfway, 90, 96), [255, 0, 0, 128], 2)
  expect(pixelAt(stage.frame(3), 90, 96)[3]).toBe(0)
  expect(pictureTextureOf(ref.current).version).toBe(version)

  await show(urlOf('no picture'), 3)
  await stage.until(() => expect(onError).toHaveBeenCalledOnce())
  expectColor(centreOf(stage.frame(9)), [0, 0, 255, 255])
})

test('a canvas on demand plays a fade to its end, and then rests', async () => {
  const stage = await createStage({ ...flatView, frameloop: 'demand' })
  const flag = (map) => <WavingFlag map={map} paused amplitude={0} shading="flat" fade={0.3} />
  await stage.render(flag(red))
  await nextFrames(3)
  const [colors, { render }] = [[], stage.gl]
  vi.spyOn(stage.gl, 'render').mockImplementation(function (scene, camera) {
    render.call(this, scene, camera)
    if (scene === stage.scene) colors.push(centreOf(stage.read()))
  })
  await stage.render(flag(blue))
  await vi.waitFor(() => expectColor(colors.at(-1), [0, 0, 255]), { timeout: 60_000 })
  expectColor(colors[0], [255, 0, 0])
  await nextFrames(3)
  const { length } = colors
  await nextFrames(5)
  expect(colors).toHaveLength(length)
})

const map = plaid()
test.each([
  ["the book's wave", WavingFlag, { time: 0.3 }],
  ['a flag in wind', WavingFlag, { time: 0.3, wind: 0.7, scale: [1.3, 1, 1] }],
  ['cloth', ClothFlag, { pin: 'top', paused: true, wind: 0.3 }],
  ['an entry', WavingFlags, { time: 0.3, pin: 'top', wind: 0.3, flags: [{}], resolution: 128 }],
])('the roll of %s is drawn where the CPU has it', async (_, Flag, props) => {
  const stage = await createStage({ camera: oblique })
  const ref = createRef()
  const drawn = await stage.shoot(<Flag {...{ ref, map, ...props }} width={2.5} furl={0.45} shading="flat" />)
  expect(
    agreement(drawn, await stage.shoot(<primitive object={ref.current.snapshot()} />), { tolerance: 30 }),
  ).toBeGreaterThan(0.95)
})
