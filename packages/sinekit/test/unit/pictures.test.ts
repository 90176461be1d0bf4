import fc from 'fast-check'
import { SRGBColorSpace, Texture } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { alphaModeOf, strongerAlphaMode } from '../../src/pictures/alpha'
import { bleed } from '../../src/pictures/bleed'
import { readDataUrl } from '../../src/pictures/loading/dataUrl'
import { checkFormat, isCutShortPng, statedSize } from '../../src/pictures/loading/fileHeader'
import { PictureArray } from '../../src/pictures/array/PictureArray'
import { pendingLoad } from '../../src/pictures/pictureCache'
import { png } from '../support/files'
import { createFace } from '../support/internals'
import { paint, quarters } from '../support/pictures'

const context = {
  maxTextureSize: 2048,
  maxArrayLayers: 256,
  colorSpace: SRGBColorSpace,
  canvas: new EventTarget(),
}
const fallback = quarters(3, 2)
const createListener = () => ({ onChange: vi.fn(), onError: vi.fn() })
const bytesOf = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0)).buffer

describe('alpha', () => {
  const withAlpha = (alphaAt, side = 128) => paint(side, side, (x, y) => [255, 255, 255, alphaAt(x, y)])
  const disc = (edge) => (x, y) => (255 * (40 - Math.hypot(x - 64, y - 64))) / edge

  test.each([
    ['full alpha', withAlpha(() => 255), 'opaque'],
    ['seams between shapes', withAlpha((x, y) => (x % 40 && y % 40 ? 255 : 191)), 'opaque'],
    ['a hard hole', withAlpha((x, y) => (x + y < 3 ? 0 : 255)), 'cutout'],
    ['an anti-aliased disc', withAlpha(disc(1)), 'cutout'],
    ['a resampled disc', withAlpha(disc(2)), 'cutout'],
    ['a long pennant', withAlpha((x, y) => (Math.abs(y - 64) < 64 - x / 2 ? 255 : 0)), 'cutout'],
    ['solid lines that are thin from afar', withAlpha((x) => (x % 16 < 3 ? 255 : 0)), 'translucent'],
    ['a glow', withAlpha(disc(12)), 'translucent'],
    ['a window', withAlpha((x, y) => (x < 20 && y < 20 ? 180 : 255)), 'translucent'],
    ['3% all over', withAlpha(() => 8), 'translucent'],
    ['hairlines that a test would drop', withAlpha((x) => (x % 9 ? 0 : 100)), 'translucent'],
    ['one of four texels', withAlpha((x, y) => (x + y ? 255 : 128), 2), 'translucent'],
  ])('%s', (_, texels, mode) => expect(alphaModeOf(texels)).toBe(mode))

  test('the stronger mode wins in either order', () => {
    expect(strongerAlphaMode('opaque', 'cutout')).toBe('cutout')
    expect(strongerAlphaMode('translucent', 'cutout')).toBe('translucent')
  })

  test('bleeding colours clear texels, and changes no others', () => {
    const texels = paint(5, 3, (x, y) => (x === 2 && y === 1 ? [9, 8, 7, 6] : [0, 0, 0, 0]))
    const expected = paint(5, 3, (x, y) => [9, 8, 7, x === 2 && y === 1 ? 6 : 0])
    expect([...bleed(texels).data]).toEqual([...expected.data])
  })
})

test('any value as a source is shown, awaited or reported once, and none throws', () => {
  const throwing = {
    get data() {
      throw new Error('no')
    },
  }
  const lookalikes = fc.dictionary(
    fc.constantFrom('data', 'width', 'height', 'isTexture', 'image', 'getContext', 'videoWidth', 'close'),
    fc.oneof(fc.anything(), fc.constantFrom(1, true, new Uint8Array(4))),
  )
  const odd = fc.constantFrom(Symbol(), () => {}, NaN, 0, 1n, throwing, Object.create(null))
  fc.assert(
    fc.property(fc.oneof(fc.anything(), lookalikes, odd), (source) => {
      const [one, many] = [createListener(), createListener()]
      const face = createFace(source, one, fallback)
      const array = new PictureArray(many)
      array.setSources(new Set([source]), 8)
      for (let frame = 0; frame < 2; frame++) {
        expect(face.drawFrame(context).isTexture).toBe(true)
        array.update(context)
      }
      expect(one.onError).toHaveBeenCalledTimes(!source || face.slot.picture || face.slot.loading ? 0 : 1)
      expect(many.onError.mock.calls.length).toBeLessThanOrEqual(1)
      face.dispose()
      array.dispose()
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('outside a browser, texels show at once and a URL fails with the reason', async () => {
  const listener = createListener()
  const face = createFace(quarters(), listener, fallback)
  expect(face.slot.picture).toMatchObject({ width: 96, height: 64 })

  await pendingLoad('/flag.png')
  expect(pendingLoad('/flag.png')).toBeUndefined()
  face.slot.setSource('/flag.png')
  for (let mount = 0; mount < 2; mount++) {
    face.dispose()
    face.drawFrame(context)
  }
  expect(listener.onError.mock.calls.map(([error]) => error.message)).toEqual([
    expect.stringMatching(/"\/flag.png".*outside a browser/),
  ])
  expect(face.drawFrame(context).image.data).toBe(fallback.data)
})

test('only a Texture that is still empty asks for frames', () => {
  const map = new Texture()
  const needsFrames = (source) => createFace(source, createListener(), fallback).slot.needsFrames(true)
  expect([quarters(), map, undefined].map(needsFrames)).toEqual([false, true, false])
})

test.each([
  ['data:image/png;base64,AAH/', [0, 1, 255]],
  ['data:image/png;BASE64,AA%48/#part', [0, 1, 255]],
  ['data:image/svg+xml;utf8,é%FF5%,', [0xc3, 0xa9, 255, 53, 37, 44]],
])('%s is read without fetch', async (url, bytes) => {
  expect([...new Uint8Array(await readDataUrl(url).arrayBuffer())]).toEqual(bytes)
})

test('headers give a size, and tell pictures from videos in the same container', () => {
  const padding = '\0'.repeat(24)
  const jpeg = '\xff\xd8\xff\xe1\0\x04ab\xff\xc4\0\x02\xff\xc2\0\x11\x08\x75\x30\0\x02'
  expect(statedSize(bytesOf(jpeg + padding))).toEqual({ width: 2, height: 30000 })
  expect(() => checkFormat(bytesOf('\0\0\0\x1cftypavif'))).not.toThrow()
  expect(() => checkFormat(bytesOf('\0\0\0\x1cftypisom'))).toThrow(/video/)
})

test('a PNG is cut short only if some of its picture is missing', async () => {
  const bytes = await png(quarters())
  const isCut = (...parts) => isCutShortPng(new Blob(parts))
  expect(await isCut(bytes)).toBe(false)
  expect(await isCut(bytes, 'trailing bytes')).toBe(false)
  expect(await isCut(bytes.slice(0, -12))).toBe(false)
  expect(await isCut(bytes.slice(0, -20))).toBe(true)
  expect(await isCut(bytes.slice(0, 33))).toBe(true)
})
