import { createRef, Suspense } from 'react'
import { QuakeWater, WavingFlag } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, inject, test, vi } from 'vitest'
import { expectConsoleError } from '../support/console'
import { box, imageOf, pngUrl, svgDataUrl, svgUrl, urlOf } from '../support/files'
import { pictureTextureOf } from '../support/internals'
import {
  BLUE,
  expectQuarters,
  GREEN,
  noise,
  paint,
  plaid,
  quarters,
  RED,
  stockTexture,
  streamingVideo,
  toCanvas,
  UPRIGHT,
  YELLOW,
} from '../support/pictures'
import { covered, expectAlike, expectColor, expectSameBytes, pixelAt } from '../support/pixels'
import { effects, expectReported, expectSharp, expectShown } from '../support/showing'
import { createStage, flatView, nextFrames } from '../support/stage'
import { TwinFlag } from '../twins/flagTwin'

const server = inject('fileServer')
const SWAPPED = [YELLOW, BLUE, GREEN, RED]
/** Every one is the 3:2 picture of four quarters. */
const forms = {
  PNG: () => pngUrl(),
  SVG: () => svgUrl(box),
  'SVG <img>': () => imageOf(svgUrl(box)),
  'SVG in a Texture': () => new THREE.TextureLoader().loadAsync(svgDataUrl('width="3" height="2"')),
  '<img> resized by CSS': async () =>
    document.body.appendChild(await imageOf(await pngUrl(), { style: 'width:7px;height:50px' })),
  '<img> still loading': async () => Object.assign(new Image(), { src: await pngUrl() }),
  '<img> whose URL is revoked': async () => {
    const image = await imageOf(await pngUrl())
    URL.revokeObjectURL(image.src)
    return image
  },
  canvas: () => toCanvas(quarters()),
  ImageBitmap: () => createImageBitmap(toCanvas(quarters())),
  ImageData: () => new ImageData(quarters().data, 96),
  'bytes at an odd offset': () => ({
    ...quarters(),
    data: new Uint8Array([0, ...quarters().data]).subarray(1),
  }),
  'Texture with no colour space': async () => new THREE.TextureLoader().loadAsync(await pngUrl()),
  'Texture still loading': async () => new THREE.TextureLoader().load(await pngUrl()),
  CanvasTexture: () => new THREE.CanvasTexture(toCanvas(quarters())),
}

describe.each(Object.entries(effects))('%s', (name, Effect) => {
  test.each(Object.keys(forms))('shows %s', (form) => expectShown(Effect, forms[form]))

  test('lays a Texture as a stock material does, and leaves it unchanged', async () => {
    const stage = await createStage(flatView)
    const bitmap = await createImageBitmap(toCanvas(quarters()))
    const repeated = { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, rotation: 0.3 }
    const textures = [
      stockTexture(plaid(96, 64), { flipY: false }),
      Object.assign(new THREE.Texture(bitmap), {
        colorSpace: THREE.SRGBColorSpace,
        anisotropy: 8,
        flipY: false,
        needsUpdate: true,
      }),
      stockTexture(plaid(96, 64), repeated),
    ]
    textures[2].repeat.set(1.5, 0.75)
    textures[2].offset.set(0.2, 0.4)
    for (const map of textures) {
      const [before, dispose] = [{ ...map }, vi.spyOn(map, 'dispose')]
      const drawn = await stage.shoot(<Effect map={map} filter={name === 'flag' ? undefined : 'smooth'} />)
      await stage.render(null)
      expect(map).toMatchObject(before)
      expect(dispose).not.toHaveBeenCalled()
      const twin = await stage.shoot(<TwinFlag geometry={new THREE.PlaneGeometry(3, 2)} material={{ map }} />)
      const inner = (image) => paint(188, 124, (x, y) => pixelAt(image, 34 + x, 34 + y))
      expectAlike(inner(drawn), inner(twin))
    }
  })

  test('follows a CanvasTexture that is redrawn', async () => {
    const stage = await createStage(flatView)
    const map = new THREE.CanvasTexture(toCanvas(quarters()))
    expectQuarters(await stage.shoot(<Effect map={map} paused />))
    map.image.getContext('2d').drawImage(toCanvas(quarters(96, 64, SWAPPED)), 0, 0)
    map.needsUpdate = true
    expectQuarters(stage.frame(), SWAPPED)
    expect(map.colorSpace).toBe(THREE.NoColorSpace)
  })

  test.each(['element', 'VideoTexture'])('waits for a video %s, then follows it', async (form) => {
    const stage = await createStage(flatView)
    const { video, start, show } = streamingVideo(quarters())
    expect(
      covered(await stage.shoot(<Effect map={form === 'element' ? video : new THREE.VideoTexture(video)} />)),
    ).toBeGreaterThan(20_000)
    await start()
    await stage.until((image) => expectQuarters(image, UPRIGHT, 4))
    await stage.until((image) => {
      show(quarters(96, 64, SWAPPED))
      expectQuarters(image, SWAPPED, 4)
    })
  })

  test('a CanvasTexture shows what is cleared in the next frame, and comes back from a width of 0', async () => {
    const stage = await createStage(flatView)
    const canvas = toCanvas(quarters())
    const map = new THREE.CanvasTexture(canvas)
    const redrawn = (draw) => (draw(canvas.getContext('2d')), (map.needsUpdate = true), stage.frame())
    await stage.shoot(<Effect map={map} paused />)
    expectQuarters(redrawn((context) => context.clearRect(0, 0, 20, 20)))
    expect(pixelAt(stage.read(), 40, 40)[3]).toBe(0)
    redrawn(() => (canvas.width = 0))
    canvas.width = 96
    expectQuarters(redrawn((context) => context.drawImage(toCanvas(quarters()), 0, 0)))
  })

  test('an <img> or a canvas that changed between two users shows as it is now', async () => {
    const stage = await createStage(flatView)
    const square = quarters(64, 64, SWAPPED)
    const [image, canvas] = [await imageOf(await pngUrl(square)), toCanvas(square)]
    for (const map of [image, canvas]) {
      await stage.render(<Effect map={map} />)
      await stage.until((drawn) => expectColor(pixelAt(drawn, 40, 40), YELLOW))
      await stage.render(null)
    }
    image.src = await pngUrl()
    Object.assign(canvas, { width: 96 }).getContext('2d').drawImage(toCanvas(quarters()), 0, 0)
    for (const map of [image, canvas]) await expectShown(Effect, () => map)
  })

  test('swaps between pictures of different sizes', async () => {
    const stage = await createStage(flatView)
    for (const [size, colors] of [
      [32, UPRIGHT],
      [200, SWAPPED],
      [8, UPRIGHT],
    ]) {
      expectQuarters(await stage.shoot(<Effect map={quarters(size * 1.5, size, colors)} />), colors)
    }
  })

  test('suspends on the first URL, keeps the old picture on a change, and lets the latest win', async () => {
    const stage = await createStage(flatView)
    const [first, second] = [1, 2].map(() => `?${crypto.randomUUID()}`)
    const show = (map) =>
      stage.shoot(
        <Suspense fallback={null}>
          <Effect map={map} />
        </Suspense>,
      )
    expect(covered(await show(`${server}/held.svg${first}`))).toBe(0)
    await fetch(`${server}/release${first}`)
    await stage.until((image) => expectQuarters(image, [RED, RED, RED, RED]))

    expectQuarters(await show(`${server}/held.svg${second}`), [RED, RED, RED, RED])
    await show(await pngUrl())
    await stage.until(expectQuarters)
    const slowOneLoaded = new Promise((resolve) => (THREE.DefaultLoadingManager.onLoad = resolve))
    await fetch(`${server}/release${second}`)
    await slowOneLoaded
    await nextFrames(2)
    expectQuarters(stage.frame())
  })

  test.each([
    ['a 404', () => `${server}/missing.png`, /HTTP 404/],
    ['texels past the limit', () => quarters(1, 16385), /1 × 16385.*16384/],
    ['too few bytes', () => ({ ...quarters(), data: new Uint8Array(9) }), /96 × 64 × 4 bytes/],
    ['a tainted <img>', () => imageOf(`${server}/no-cors.svg`), /CORS/],
    [
      'a broken video',
      () => Object.assign(document.createElement('video'), { src: urlOf('no') }),
      /video cannot be played/,
    ],
    ['something else', () => ({ default: 'flag.png' }), /not a URL/],
  ])('reports %s once, and draws as with no map', (_, create, cause) => expectReported(Effect, create, cause))

  test('logs a failure once when there is no onError', async () => {
    const stage = await createStage(flatView)
    expectConsoleError(/HTTP 404/)
    for (let i = 0; i < 3; i++) await stage.shoot(<Effect map={`${server}/logged.png`} phase={i} />)
    expect(console.error).toHaveBeenCalledOnce()
  })

  test('asks for a frame when a picture arrives while paused', async () => {
    const stage = await createStage({ ...flatView, frameloop: 'demand' })
    const map = new THREE.Texture()
    await stage.render(<Effect map={map} paused />)
    await nextFrames(4)
    const render = vi.spyOn(stage.gl, 'render')
    Object.assign(map, { image: toCanvas(quarters()), needsUpdate: true })
    await vi.waitFor(() => expect(render).toHaveBeenCalled(), { timeout: 60_000 })
  })
})

test('translucent texels of bytes keep their colour', async () => {
  const stage = await createStage()
  const texels = noise(33, 17, 5, false)
  const [map, ref] = [texels, createRef()]
  stage.advance()
  const contexts = [HTMLCanvasElement, OffscreenCanvas].map((canvas) =>
    vi.spyOn(canvas.prototype, 'getContext'),
  )
  await stage.shoot(
    <>
      <QuakeWater ref={ref} map={map} amplitude={0} />
      <WavingFlag map={map} />
    </>,
  )
  expectSameBytes(ref.current.texture.image, texels)
  for (const getContext of contexts) expect(getContext).not.toHaveBeenCalled()
})

test('a video is uploaded once for each of its own frames', async () => {
  const stage = await createStage(flatView)
  const [{ video, start }, ref] = [streamingVideo(quarters()), createRef()]
  await start()
  await stage.render(<WavingFlag ref={ref} map={video} amplitude={0} shading="flat" />)
  await stage.until((image) => expectQuarters(image, UPRIGHT, 4))
  const { version } = pictureTextureOf(ref.current)
  // The video plays on, but its canvas sends no new frame.
  for (let frame = 0; frame < 12; frame++) await nextFrames(1).then(() => stage.advance())
  expect(pictureTextureOf(ref.current).version - version).toBeLessThanOrEqual(3)
})

test('flags with one picture share one texture', async () => {
  const stage = await createStage({ fresh: true })
  const url = await pngUrl()
  const flags = (count) =>
    stage.shoot(Array.from({ length: count }, (_, i) => <WavingFlag key={i} map={url} segments={2} />))
  await flags(1)
  const { textures } = stage.live
  await flags(10)
  expect(stage.live.textures).toBe(textures)
})

test.each(Object.keys(forms).filter((form) => form.includes('SVG')))(
  '%s is sharp when it fills a screen',
  (form) => expectSharp(forms[form]),
)
