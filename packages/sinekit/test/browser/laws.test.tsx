// "No history", "As a stock mesh" and "Cost follows the screen", on pixels. unit/laws.test.ts takes more walks, on state.
import { clearPicture, preloadPicture, WavingFlag } from 'sinekit'
import { Color, PerspectiveCamera, Scene, WebGLRenderTarget } from 'three'
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest'
import { startMeter, trianglesOf } from '../support/meter'
import { covered, pixelAt } from '../support/pixels'
import { createStage, nodeRenderer } from '../support/stage'
import { walk } from '../support/walk'
import { stillSubjects, subjects } from '../support/walkSubjects'
import { svgUrl } from '../support/walkThings'

const [width, height] = [96, 72]
const count = nodeRenderer || inject('threeRevision') === '170' ? 2 : 4

/** After each step, `compare` gets the pictures of the subject's first frame and of its twin, and the step. */
async function walkOnPixels(subject, compare) {
  const stage = await createStage({ width, height })
  preloadPicture(svgUrl)
  onTestFinished(() => clearPicture(svgUrl))
  await stage.render(<WavingFlag map={svgUrl} />)

  const lights = <directionalLight key="light" position={[3, 2, 3]} intensity={3} />
  const spent = startMeter()
  let seconds = 0
  const host = {
    scene: stage.scene,
    camera: stage.state.camera,
    render: (elements) => stage.render([lights, elements]),
    advance: () => stage.advance((seconds += 0.25)),
    setPixelRatio: (dpr) => stage.configure({ dpr }),
    beforeStep: spent,
    readFrame: () => ({ image: stage.read(), triangles: trianglesOf(stage), ...spent() }),
    createRenderTexture() {
      const target = new WebGLRenderTarget(6, 4)
      stage.gl.setRenderTarget(target)
      stage.gl.render(Object.assign(new Scene(), { background: new Color('teal') }), new PerspectiveCamera())
      stage.gl.setRenderTarget(null)
      return target.texture
    },
  }
  await walk(subject, host, { count }, async (walked, twin, step) => {
    const shoot = (shown) => {
      for (const side of [walked, twin]) side.group.visible = side === shown
      const image = stage.frame()
      walked.group.visible = true
      return image
    }
    // Only a URL that must be fetched or decoded again may take its time, and a texture that must be read back.
    const isSlow = subject.parts.flags ? /URL|float|SVG/ : /URL|float/
    const isViewChange = ['look', 'lookAway', 'pixelRatio'].includes(step.action)
    if (!isSlow.test(JSON.stringify(step.values))) return compare(step.first.image, shoot(twin), step)
    await vi.waitFor(() => compare(shoot(walked), shoot(twin), { ...step, first: undefined }), {
      timeout: 10_000,
      interval: 20,
    })
    if (isViewChange) compare(step.first.image, shoot(twin), step)
  })
}

const isApart = (a, b, tolerance) => a.some((channel, i) => Math.abs(channel - b[i]) > tolerance)
const everyPixel = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)])

const countDiffering = (a, b, pixels, tolerance) =>
  pixels.filter((at) => isApart(pixelAt(a, ...at), pixelAt(b, ...at), tolerance)).length

/** A seam in a picture may be filtered otherwise, and a cut edge is harder than a blended one. */
const awayFromSeams = (image) =>
  everyPixel.filter(([x, y]) =>
    [-1, 0, 1].every((dx) =>
      [-1, 0, 1].every((dy) => !isApart(pixelAt(image, x, y), pixelAt(image, x + dx, y + dy), 2)),
    ),
  )

/** What a change of the view alone may cost. A flag's first close view of an SVG draws that larger. */
function expectWithinBudget({ action, values, first }, subject) {
  if (!first || !['look', 'lookAway', 'pixelRatio'].includes(action)) return
  const drawsSvg = action !== 'lookAway' && !subject.parts.flags && JSON.stringify(values).includes('SVG')
  expect(first.decodes, 'pictures decoded').toBe(0)
  expect(first.bytes, 'bytes uploaded').toBeLessThan(drawsSvg ? 4 * 2048 ** 2 : 2e4)
}

/** From there a flag is 20 pixels wide at most, and needs a fifth of its whole grid at most. A pole has 1,300 triangles. */
function expectFewTrianglesFromAfar({ action, argument, values, first }, subject) {
  if (!first || action !== 'look' || argument !== 'far') return
  const flags = values['flags.flags']?.length ?? 1
  expect(first.triangles, 'triangles').toBeLessThan(flags * 2600 + (subject.parts.pole ? 1300 : 0))
}

describe('no history', () => {
  test.each(Object.entries(subjects))('after each step, %s draws as a fresh one', async (_, subject) => {
    let drawn = 0
    await walkOnPixels(subject, (walked, fresh, step) => {
      expect(countDiffering(walked, fresh, everyPixel, 1), 'pixels that differ').toBe(0)
      expectWithinBudget(step, subject)
      expectFewTrianglesFromAfar(step, subject)
      drawn += covered(fresh)
    })
    expect(drawn, 'pixels compared').toBeGreaterThan(200)
  })
})

describe('as a stock mesh', () => {
  test.each(Object.entries(stillSubjects))('after each step, %s draws as a <mesh>', (_, subject) =>
    walkOnPixels(subject, (walked, stock) => {
      const pixels = awayFromSeams(stock)
      expect(pixels.filter((at) => pixelAt(stock, ...at)[3]).length, 'pixels compared').toBeGreaterThan(20)
      expect(countDiffering(walked, stock, pixels, 4), 'pixels that differ').toBe(0)
    }),
  )
})
