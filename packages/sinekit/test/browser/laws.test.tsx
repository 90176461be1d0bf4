// "No history" and "As a stock mesh", on pixels. unit/laws.test.ts takes many more walks, on state.
import { describe, expect, inject, test, vi } from 'vitest'
import { covered, pixelAt } from '../support/pixels'
import { createStage, nodeRenderer } from '../support/stage'
import { walk } from '../support/walk'
import { stillSubjects, subjects } from '../support/walkSubjects'

const [width, height] = [96, 72]
// A still subject compiles few shaders, so it takes three times as many.
const count = nodeRenderer || inject('threeRevision') === '170' ? 2 : 5

/** After each walk, `compare` gets a function that draws both sides at a scale. */
async function walkOnPixels(subject, compare) {
  const stage = await createStage({ width, height, camera: { position: [0.8, 0.5, 3] } })
  const lights = <directionalLight key="light" position={[3, 2, 3]} intensity={3} />
  let seconds = 0
  const host = {
    scene: stage.scene,
    render: (elements) => stage.render([lights, elements]),
    advance: () => stage.advance((seconds += 0.25)),
  }
  await walk(subject, host, { count: subject.stock ? 3 * count : count }, (walked, twin, values) => {
    const shoot = (scale = 1) =>
      [walked, twin].map((shown) => {
        for (const side of [walked, twin]) side.group.visible = side === shown
        shown.group.scale.setScalar(scale)
        return stage.frame()
      })
    // Only a URL may take its time. All else must be right at once.
    if (!JSON.stringify(values).includes('URL')) return compare(shoot)
    return vi.waitFor(() => compare(shoot), { timeout: 10_000, interval: 20 })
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

describe('no history', () => {
  test.each(Object.entries(subjects))('after any steps, %s draws as a fresh one', async (_, subject) => {
    let drawn = 0
    await walkOnPixels(subject, (shoot) => {
      const [walked, fresh] = shoot()
      expect(countDiffering(walked, fresh, everyPixel, 1), 'pixels that differ').toBe(0)
      drawn += covered(fresh)
    })
    expect(drawn, 'pixels compared').toBeGreaterThan(200)
  })
})

describe('as a stock mesh', () => {
  test.each(Object.entries(stillSubjects))('after any steps, %s draws as a <mesh>', (_, subject) =>
    walkOnPixels(subject, (shoot) => {
      for (const scale of [1, 0.5]) {
        const [walked, stock] = shoot(scale)
        const pixels = awayFromSeams(stock)
        expect(pixels.filter((at) => pixelAt(stock, ...at)[3]).length, 'pixels compared').toBeGreaterThan(20)
        expect(countDiffering(walked, stock, pixels, 4), `pixels that differ at scale ${scale}`).toBe(0)
      }
    }),
  )
})
