import { QuakeWater, WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { imageOf, pngUrl, urlOf } from '../support/files'
import { compressedQuarters } from '../support/compressed'
import { expectQuarters, paint, quarters, stockTexture, toCanvas, UPRIGHT } from '../support/pictures'
import { agreement, expectColor, extent, pixelAt, quarterColors } from '../support/pixels'
import { effects } from '../support/showing'
import { createStage, flatView, nodeRenderer } from '../support/stage'

const all = {
  ...effects,
  'many flags': ({ map, ...props }) => (
    <WavingFlags flags={[{ map }]} width={3} amplitude={0} shading="flat" resolution={256} {...props} />
  ),
}
const svg = (attributes, content) =>
  urlOf(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`, 'image/svg+xml')
const rect = (x, y, width, height, color) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="rgb(${color.slice(0, 3)})"/>`
const quarterRects = (width, height) =>
  UPRIGHT.map((color, i) =>
    rect(((i % 2) * width) / 2, ((i >> 1) * height) / 2, width / 2, height / 2, color),
  ).join('')

const Stock = ({ map, transparent }) => (
  <mesh>
    <planeGeometry args={[3, 2]} />
    <meshBasicMaterial map={map} transparent={transparent} toneMapped={false} />
  </mesh>
)

/** Each is 3:2 in an `<img>`. */
const svgs = {
  'a :target fragment': () =>
    svg(
      'viewBox="0 0 60 40"',
      `<style>g{display:none}g:target{display:inline}</style><g id="plain">${rect(0, 0, 60, 40, UPRIGHT[0])}</g><g id="four">${quarterRects(60, 40)}</g>`,
    ) + '#four',
  'a <view> fragment': () =>
    svg('viewBox="0 0 90 90"', `<view id="part" viewBox="0 0 60 40"/>${quarterRects(60, 40)}`) + '#part',
  'an svgView fragment': () =>
    svg('viewBox="0 0 90 90"', quarterRects(60, 40)) + '#svgView(viewBox(0,0,60,40))',
  'a size in em and no view box': () => svg('width="6em" height="4em"', quarterRects(96, 64)),
  'a size in em and another view box': () =>
    svg('width="6em" height="4em" viewBox="0 0 2 2"', quarterRects(2, 2)),
}

async function largeDisc() {
  const context = new OffscreenCanvas(1500, 1000).getContext('2d', { willReadFrequently: true })
  context.fillStyle = 'white'
  context.arc(750, 500, 333, 0, 2 * Math.PI)
  context.fill()
  return urlOf(await context.canvas.convertToBlob())
}

describe.each(Object.entries(all))('%s', (name, Effect) => {
  test.each(Object.keys(svgs))('an SVG with %s looks as in an <img>', async (form) => {
    const stage = await createStage(flatView)
    const url = svgs[form]()
    const reference = new OffscreenCanvas(192, 128).getContext('2d')
    // WebKit's own <img> ignores :target.
    reference.drawImage(form.includes(':target') ? toCanvas(quarters()) : await imageOf(url), 0, 0, 192, 128)
    const expected = reference.getImageData(0, 0, 192, 128)
    expectQuarters(expected)
    await stage.render(<Effect map={url} />)
    await stage.until((image) => {
      const drawn = paint(192, 128, (x, y) => pixelAt(image, 32 + x, 32 + y))
      expect(agreement(drawn, expected)).toBeGreaterThan(0.93)
    })
  })

  const disc = paint(48, 32, (x, y) =>
    Math.hypot(x - 24, y - 16) < 11 ? [255, 255, 255, 255] : [0, 0, 0, 0],
  )
  test.each([
    ['an SVG', () => svg('viewBox="0 0 90 60"', '<circle cx="45" cy="30" r="20" fill="white"/>')],
    ['a PNG', () => pngUrl(disc)],
    ['a large PNG', largeDisc],
    ['a canvas', () => toCanvas(disc)],
    ['texels', () => disc],
  ])('a white disc in %s has no grey fringe over white', async (_, create) => {
    const stage = await createStage(flatView)
    const smooth = name.includes('water') ? { filter: 'smooth', resolution: 96 } : {}
    await stage.render(<Effect map={await create()} {...smooth} />)
    await stage.until((image) => expectColor(pixelAt(image, 128, 96), [255, 255, 255, 255]))
    stage.scene.background = new THREE.Color('white')
    for (const scale of [1, 0.1]) {
      stage.scene.scale.setScalar(scale)
      expect(stage.frame().data.reduce((least, byte) => Math.min(least, byte))).toBeGreaterThan(252)
    }
  })

  test.each([false, true])(
    'a far wordmark keeps the ink of a stock transparent material, antialias %s',
    async (antialias) => {
      const stage = await createStage({ ...flatView, gl: antialias ? { antialias } : undefined })
      const canvas = Object.assign(document.createElement('canvas'), { width: 1536, height: 1024 })
      Object.assign(canvas.getContext('2d'), { font: '96px sans-serif', fillStyle: 'white' }).fillText(
        'Harbour Lights Regatta',
        100,
        520,
      )
      const inkAt = (pixels) => {
        stage.scene.scale.setScalar(pixels / 192)
        return stage.frame().data.reduce((sum, byte, i) => sum + (i % 4 === 3 ? byte : 0), 0)
      }
      await stage.render(<Stock map={new THREE.CanvasTexture(canvas)} transparent />)
      const expected = [190, 83, 42].map(inkAt)
      await stage.render(<Effect map={canvas} />)
      ;[190, 83, 42].forEach((pixels, i) =>
        expect(Math.abs(inkAt(pixels) / expected[i] - 1)).toBeLessThan(0.2),
      )
    },
  )

  const grey = paint(6, 4, () => [128, 128, 128, 255])
  test.each([
    ['a PNG', () => pngUrl(grey), 128],
    ['an SVG cut-out', () => svg('viewBox="0 0 9 6"', rect(1, 1, 7, 4, [128, 128, 128])), 128],
    ['texels', () => grey, 128],
    ['a Texture with no colour space', () => new THREE.CanvasTexture(toCanvas(grey)), 128],
    ['an sRGB Texture', () => stockTexture(grey), 55],
  ])('on a linear canvas, grey in %s is what a stock mesh gives', async (_, create, byte) => {
    const stage = await createStage({ ...flatView, linear: true })
    await stage.render(<Effect map={await create()} />)
    await stage.until((image) => expectColor(pixelAt(image, 128, 96), [byte, byte, byte, 255]))
  })

  test.each([true, false])('a Texture of a bitmap with flipY %s lies as on a stock mesh', async (flipY) => {
    const stage = await createStage(flatView)
    const map = new THREE.Texture(await createImageBitmap(toCanvas(quarters())))
    Object.assign(map, { flipY, colorSpace: THREE.SRGBColorSpace, needsUpdate: true })
    const expected = quarterColors(await stage.shoot(<Stock map={map} />))
    expectColor(expected[0], UPRIGHT[flipY && nodeRenderer ? 0 : 2])
    await stage.render(<Effect map={map} />)
    await stage.until((image) => expectQuarters(image, expected))
  })

  test.each([
    ['a compressed texture', compressedQuarters],
    [
      'a float texture',
      () => {
        const halves = Uint16Array.from(quarters().data, (byte) => THREE.DataUtils.toHalfFloat(byte / 255))
        const texture = new THREE.DataTexture(halves, 96, 64, THREE.RGBAFormat, THREE.HalfFloatType)
        return Object.assign(texture, { needsUpdate: true })
      },
    ],
  ])('shows %s as a stock mesh does', async (_, create) => {
    const stage = await createStage(flatView)
    const map = create()
    const expected = quarterColors(await stage.shoot(<Stock map={map} />))
    expect(new Set(expected.map(String)).size).toBe(4)
    await stage.render(<Effect map={map} />)
    await stage.until((image) => {
      expect(extent(image)).toMatchObject({ width: 192, height: 128 })
      expectQuarters(image, expected, 2)
    })
  })
})

const halfClear = paint(8, 8, (x) => (x < 4 ? [255, 255, 255, 0] : UPRIGHT[0]))
test.each([
  ['bytes', () => stockTexture(halfClear)],
  [
    'a file',
    async () =>
      Object.assign(await new THREE.TextureLoader().loadAsync(await pngUrl(halfClear)), {
        colorSpace: THREE.SRGBColorSpace,
      }),
  ],
])(
  'on water, a material that ignores alpha shows the colour under the clear texels of %s',
  async (_, create) => {
    const stage = await createStage(flatView)
    const map = await create()
    for (const material of [
      new THREE.MeshBasicMaterial({ map, toneMapped: false }),
      new THREE.MeshLambertMaterial({ emissiveMap: map, emissive: 'white', toneMapped: false }),
    ]) {
      const image = await stage.shoot(<QuakeWater width={2} height={2} amplitude={0} material={material} />)
      expectColor(pixelAt(image, 96, 96), [255, 255, 255, 255])
      expectColor(pixelAt(image, 160, 96), UPRIGHT[0])
    }
  },
)
