import { createRef } from 'react'
import { WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { compressedQuarters } from '../support/compressed'
import { box, encode, imageOf, pngUrl, svgDataUrl, svgUrl, urlOf } from '../support/files'
import { flagIcons } from '../support/flagIcons'
import { createFace, pictureTextureOf } from '../support/internals'
import {
  BLUE,
  expectQuarters,
  noise,
  paint,
  quarters,
  RED,
  stockTexture,
  streamingVideo,
  swallowtail,
  toCanvas,
  UPRIGHT,
} from '../support/pictures'
import { startMeter } from '../support/meter'
import { pixelAt } from '../support/pixels'
import { effects } from '../support/showing'
import { createStage, flatView } from '../support/stage'

const Flag = effects.flag
const waitFor = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 })
const widthOn = (flag) => pictureTextureOf(flag).image.width

async function pictureContextOf(stage) {
  const ref = createRef()
  await stage.render(<Flag ref={ref} />)
  return ref.current.adapter.getPictureContext(stage.gl)
}

describe('an SVG is drawn at the size that it is seen at', () => {
  test('in under 1 MB for a flag 38 pixels wide', async () => {
    const stage = await createStage(flatView)
    const ref = createRef()
    await stage.shoot(<Flag ref={ref} map={flagIcons[0]} width={38 / 64} />)
    const { width, height } = pictureTextureOf(ref.current).image
    expect(width).toBeGreaterThanOrEqual(38)
    expect((width * height * 4 * 4) / 3).toBeLessThan(1e6)
  })

  /** The width of the texture that each draw of a flag samples. */
  function watchWidths() {
    const widths = []
    const onAfterRender = function () {
      widths.push(widthOn(this))
    }
    return { widths, onAfterRender }
  }

  test('larger in the frame that it comes close, for that flag alone, and once', async () => {
    const stage = await createStage(flatView)
    const { widths, onAfterRender } = watchWidths()
    const map = svgUrl(box)
    const show = (scale) =>
      stage.shoot(
        <>
          <Flag {...{ map, onAfterRender }} scale={0.1} position={[1.5, 1, -1]} />
          <Flag {...{ map, onAfterRender }} scale={scale} renderOrder={1} />
        </>,
      )
    await show(0.2)
    expectQuarters(await show(10), UPRIGHT, 3, { left: 125, top: 93, width: 7, height: 7 })
    const spent = startMeter()
    await show(0.2)
    await show(10)
    expect(widths).toEqual([128, 128, 128, 2048, 128, 128, 128, 2048])
    expect(spent().bytes).toBe(0)
  })

  test("as much larger as a Texture's repeat magnifies it", async () => {
    const stage = await createStage(flatView)
    const map = new THREE.Texture(await imageOf(svgDataUrl(box)))
    Object.assign(map, { colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
    map.repeat.setScalar(0.1)
    map.offset.setScalar(0.45)
    await stage.render(<Flag map={map} />)
    await stage.until((image) =>
      expectQuarters(image, UPRIGHT, 3, { left: 125, top: 93, width: 7, height: 7 }),
    )
  })

  test('within 128 MB for all that are no longer seen', async () => {
    const stage = await createStage({ ...flatView, width: 8, height: 8, fresh: true })
    const maps = Array.from({ length: 10 }, () => svgUrl('viewBox="0 0 1 1"'))
    await stage.shoot(maps.map((map, i) => <Flag key={i} map={map} scale={10} position-x={100 * i - 100} />))
    const { textures } = stage.live
    const clock = vi.spyOn(performance, 'now')
    for (let i = 0; i < maps.length; i++) {
      clock.mockReturnValue(performance.now() + 2000)
      stage.state.camera.position.x = 100 * i - 100
      stage.advance()
    }
    // Each takes 22 MB, and one was there at the start.
    expect(stage.live.textures - textures).toBe(4)
  })
})

test.each([
  ['an ImageBitmap that is closed', (canvas) => createImageBitmap(canvas), (bitmap) => bitmap.close()],
  ['a canvas that is reused', (canvas) => canvas, (canvas) => canvas.getContext('2d').fillRect(0, 0, 96, 64)],
  ['texels that are overwritten', () => quarters(), ({ data }) => data.fill(0)],
])('a list keeps %s, even at a new resolution', async (_, create, spoil) => {
  const stage = await createStage(flatView)
  const flags = [{ map: await create(toCanvas(quarters())) }]
  const list = (resolution) => (
    <WavingFlags flags={flags} width={3} amplitude={0} shading="flat" resolution={resolution} />
  )
  await stage.shoot(list(8))
  spoil(flags[0].map)
  await stage.render(list(undefined))
  await stage.until((image) =>
    expectQuarters(image, UPRIGHT, 3, { left: 122, top: 90, width: 13, height: 13 }),
  )
})

test('flags need no second WebGL context, and read no large picture back', async () => {
  const stage = await createStage(flatView)
  const maps = [await pngUrl(noise(33, 17, 5, false)), urlOf(await encode(quarters(1200, 800), 'image/jpeg'))]
  stage.advance()
  const contexts = [HTMLCanvasElement, OffscreenCanvas].map(({ prototype }) =>
    vi.spyOn(prototype, 'getContext'),
  )
  const reads = vi.spyOn(CanvasRenderingContext2D.prototype, 'getImageData')
  await stage.render(
    <>
      <Flag map={maps[0]} position-x={9} />
      <Flag map={maps[1]} position-x={9} />
      <WavingFlags
        flags={maps.map((map, i) => ({ map, position: [i ? 0 : 9, 0, 0] }))}
        width={3}
        amplitude={0}
        shading="flat"
      />
    </>,
  )
  await stage.until((image) => expectQuarters(image, UPRIGHT, 3))
  expect(new Set(contexts.flatMap(({ mock }) => mock.calls.map(([kind]) => kind)))).toEqual(new Set(['2d']))
  expect(Math.max(...reads.mock.calls.map(([, , width]) => width))).toBe(512)
})

test('a large cut-out needs no canvas of its size', async () => {
  const stage = await createStage(flatView)
  const canvas = new OffscreenCanvas(4500, 3000)
  canvas.getContext('2d', { willReadFrequently: true }).fillRect(1000, 500, 2500, 2000)
  const map = urlOf(await canvas.convertToBlob())
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext')
  const image = await stage.shoot(<Flag map={map} />)
  expect([pixelAt(image, 128, 96)[3], pixelAt(image, 40, 40)[3]]).toEqual([255, 0])
  expect(Math.max(...getContext.mock.contexts.map(({ width }) => width))).toBe(512)
})

test('a list goes on showing its pictures while its resolution changes, and downloads none again', async () => {
  const stage = await createStage(flatView)
  const [flags, ref] = [[{ map: await pngUrl() }], createRef()]
  const list = (resolution) => (
    <WavingFlags ref={ref} flags={flags} width={3} amplitude={0} shading="flat" resolution={resolution} />
  )
  await stage.render(list(8))
  await stage.until(expectQuarters)
  URL.revokeObjectURL(flags[0].map)
  expectQuarters(await stage.shoot(list(256)))
  await stage.until((image) =>
    expectQuarters(image, UPRIGHT, 3, { left: 122, top: 90, width: 13, height: 13 }),
  )
})

test.each(Object.entries(effects))(
  "%s scales down a picture past this GPU's own limit",
  async (_, Effect) => {
    const stage = await createStage(flatView)
    expect((await pictureContextOf(stage)).maxTextureSize).toBeLessThan(16384)
    for (const alpha of [255, 254]) {
      const wide = paint(16384, 16, (x) => [...(x < 8192 ? RED : BLUE).slice(0, 3), alpha])
      for (const map of [
        wide,
        await pngUrl(wide),
        stockTexture(wide),
        new THREE.CanvasTexture(toCanvas(wide)),
      ]) {
        await stage.render(null)
        expectQuarters(await stage.shoot(<Effect map={map} height={2} />), [RED, BLUE, RED, BLUE], 2)
      }
    }
  },
)

describe('alpha mode', () => {
  /** Resolves to a function that draws one frame and gives the mode. */
  async function follow(source) {
    const context = await pictureContextOf(await createStage())
    const face = createFace(source, { onChange() {}, onError: console.error }, quarters())
    onTestFinished(() => face.dispose())
    await waitFor(() => expect(face.slot.loading).toBe(false))
    return () => (face.drawFrame(context), face.alphaMode)
  }

  test.each([
    ['a PNG', () => pngUrl(), 'opaque'],
    ['an SVG with seams', () => flagIcons.find((url) => /\/be[.-]/.test(url)), 'opaque'],
    ['a swallowtail', () => pngUrl(swallowtail()), 'cutout'],
    [
      'a large fine mesh',
      () => toCanvas(paint(1500, 1000, (x) => [0, 0, 0, x % 2 ? 255 : 0])),
      'translucent',
    ],
    ['a veil', () => pngUrl(paint(32, 32, () => [0, 0, 0, 100])), 'translucent'],
    ['a compressed texture', compressedQuarters, 'opaque'],
  ])('of %s', async (_, create, mode) => {
    const modeNow = await follow(await create())
    await waitFor(() => expect(modeNow()).toBe(mode))
  })

  test('of a video', async () => {
    const { video, start } = streamingVideo(quarters())
    await start()
    expect((await follow(video))()).toBe('opaque')
  })
})
