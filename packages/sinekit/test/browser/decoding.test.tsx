// Files are decoded before any renderer sees them, so these tests run on one renderer only.
import { describe, expect, inject, test } from 'vitest'
import {
  box,
  encode,
  gif,
  imageOf,
  png,
  pngUrl,
  quartersSvg,
  svgDataUrl,
  svgUrl,
  turnedJpeg,
  urlOf,
} from '../support/files'
import { BLUE, GREEN, noise, quarters, RED, UPRIGHT, YELLOW } from '../support/pictures'
import { expectColor, pixelAt } from '../support/pixels'
import { effects, expectReported, expectSharp, expectShown } from '../support/showing'
import { createStage, flatView } from '../support/stage'

const server = inject('fileServer')
/** Firefox gives what it has of a cut-short JPEG, and no error. */
const decodesPartialFiles = navigator.userAgent.includes('Firefox')
const utf16 = (text) => new Uint16Array([0xfeff, ...[...text].map((letter) => letter.charCodeAt(0))])

/** Every one is the 3:2 picture of four quarters. */
const files = {
  'palette PNG': () => pngUrl(quarters(), { palette: UPRIGHT }),
  '16-bit PNG': () => pngUrl(quarters(), { depth: 16 }),
  'PNG served as HTML': async () => urlOf(await png(quarters()), 'text/html'),
  WebP: async () => urlOf(await encode(quarters(), 'image/webp')),
  'EXIF-rotated JPEG': async () => urlOf(await turnedJpeg(quarters(64, 96, [GREEN, YELLOW, RED, BLUE]))),
  'animated GIF': () => urlOf(gif(quarters(), quarters(96, 64, [YELLOW, BLUE, GREEN, RED]))),
  'SVG with no size': () => svgUrl(box),
  'SVG with a percentage size': () => svgUrl(`${box} width="100%" height="100%"`),
  'SVG with a tiny size': () => svgUrl('width="3" height="2"'),
  'SVG sized in em': () => svgUrl(`${box} width="1.5em" height="1em"`),
  'SVG sized in mm': () => svgUrl(`${box} width="30mm" height="2cm"`),
  'SVG sized by style': () => svgUrl(`${box} style="width:12px;height:auto"`),
  'SVG with a huge size': () => svgUrl(`${box} width="30000" height="20000"`),
  'SVG with no type, and a BOM': () => urlOf(`\ufeff<?xml version="1.0"?>\r\n${quartersSvg(box)}`),
  'SVG in UTF-16': () => urlOf(utf16(`<?xml version="1.0" encoding="UTF-16"?>${quartersSvg(box)}`)),
  'SVG in Latin-1': () =>
    urlOf(
      Uint8Array.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${quartersSvg(box)}`, (c) =>
        c.charCodeAt(0),
      ),
    ),
  'SVG data URL': () => svgDataUrl(box),
}

const half = (bytes) => bytes.slice(0, (bytes.length ?? bytes.size) * 0.6)
const cutFiles = [
  ['a JPEG cut in its data', async () => urlOf(half(await encode(noise(64, 64), 'image/jpeg'))), /cut short/],
]

describe.each(Object.entries(effects))('%s', (_, Effect) => {
  test.each(Object.keys(files))('shows %s', (file) =>
    expectShown(Effect, files[file], file.includes('JPEG') ? 3 : 1),
  )

  test('shows a PNG with its own gamma as <img> does', async () => {
    const stage = await createStage(flatView)
    const url = await pngUrl(quarters(), { gamma: 1 })
    const context = new OffscreenCanvas(96, 64).getContext('2d')
    context.drawImage(await imageOf(url), 0, 0)
    const expected = [...context.getImageData(5, 5, 1, 1).data]
    expect(expected).not.toEqual(RED)
    expectColor(pixelAt(await stage.shoot(<Effect map={url} />), 50, 50), expected)
  })

  test.each([
    ['no CORS header', () => `${server}/no-cors.svg`, /CORS/],
    ['an HTML page', () => urlOf('<!DOCTYPE html><p>Sign in', 'image/png'), /HTML page/],
    [
      'an HTML page with no doctype',
      () => urlOf('<!-- App -->\n<link rel="icon" href="a.svg">'),
      /HTML page/,
    ],
    ['a PNG cut in its header', async () => urlOf((await png(quarters())).slice(0, 60)), /cut short/],
    ['a PNG cut in its data', async () => urlOf(half(await png(noise(64, 64)))), /cut short/],
    ...(decodesPartialFiles ? [] : cutFiles),
    ['an SVG cut short', () => urlOf(half(quartersSvg(box))), /not well-formed SVG/],
    ['an empty file', () => urlOf(''), /cut short/],
    ['a file past the limit', () => pngUrl(quarters(16385, 1)), /16385 × 1.*16384/],
    [
      'a file too large to decode',
      () => pngUrl({ data: [], width: 30000, height: 30000 }),
      /too large.*30000/,
    ],
    ['an MP4', () => urlOf('\0\0\0\x18ftypmp42'), /pass a <video>/],
    ['a WebM', () => urlOf(new Uint8Array([0x1a, 0x45, 0xdf, 0xa3, 1])), /pass a <video>/],
    ['a KTX2 file', () => urlOf([new Uint8Array([0xab]), 'KTX 20']), /KTX2Loader/],
  ])('reports %s once, and draws as with no map', (_, create, cause) => expectReported(Effect, create, cause))
})

test.each(Object.keys(files).filter((file) => file.includes('SVG')))(
  '%s is sharp when it fills a screen',
  (file) => expectSharp(files[file]),
)
