import { createRef } from 'react'
import { QuakeWater } from 'sinekit'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { expectQuarters, noise, paint, quarters } from '../support/pictures'
import { covered, expectAlike, expectSameBytes, expectUnlike, pixelAt } from '../support/pixels'
import { createStage, flatView } from '../support/stage'
import { tiled, watchUploads } from '../support/water'
import { warpTwin } from '../twins/warpTwin'

const fullStage = { width: 4, height: 3 }

test.each(['x', 'y', 'xy', 'yx', 'quake'])('mode %s draws the formulas, texel for texel', async (mode) => {
  const stage = await createStage(flatView)
  const warp = { mode, amplitude: [0.11, 0.2], waves: [2, 1] }
  for (const map of [noise(33, 17), noise(64, 64), noise(1, 1)]) {
    // Two pixels a texel.
    const water = await stage.shoot(
      <QuakeWater {...fullStage} {...warp} map={map} tileSize={map.width / 32} time={2} />,
    )
    expectAlike(water, tiled(warpTwin(map, warp, 40 / 128), 2), { tolerance: 1 })
  }
})

test('a picture is upright and keeps its colours', async () => {
  const stage = await createStage()
  expectQuarters(await stage.shoot(<QuakeWater map={quarters()} width={3} height={2} tileSize={3} />))
})

test('with no props it moves, and can be seen from below', async () => {
  const stage = await createStage({ camera: { position: [0, 0, -5] } })
  const ref = createRef()
  const first = await stage.shoot(<QuakeWater ref={ref} />, 0)
  expect(covered(first)).toBeGreaterThan(9000)
  expectUnlike(first, stage.frame(1))
  expect(ref.current.texture).toBeInstanceOf(THREE.DataTexture)
})

test('each liquid is its own picture', async () => {
  const stage = await createStage()
  const water = await stage.shoot(<QuakeWater />)
  for (const liquid of ['lava', 'slime', 'portal'])
    expectUnlike(water, await stage.shoot(<QuakeWater liquid={liquid} />))
})

test('a frame whose tables did not change costs no upload', async () => {
  const stage = await createStage()
  await stage.shoot(<QuakeWater mode="quake" />, 0.01)
  const uploads = watchUploads(stage)
  const before = stage.frame(0.02)
  expectSameBytes(stage.frame(0.04), before)
  expect(uploads()).toEqual([])
  stage.frame(0.06)
  expect(uploads()).toEqual([128 * 128 * 4])
})

test('filter is crisp or bilinear up close', async () => {
  const stage = await createStage(flatView)
  const colors = async (filter) => {
    const water = await stage.shoot(<QuakeWater map={quarters(4, 4)} filter={filter} />)
    return new Set(new Uint32Array(water.data.buffer)).size
  }
  expect(await colors('pixel')).toBe(4)
  expect(await colors('smooth')).toBeGreaterThan(100)
})

test.each(['cpu', 'gpu'])('distant water does not sparkle at a grazing angle, on the %s', async (backend) => {
  const stage = await createStage({ camera: { position: [0, 1, 12], far: 500 } })
  const checks = paint(64, 64, (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]))
  for (const filter of ['pixel', 'smooth']) {
    await stage.render(
      <QuakeWater
        map={checks}
        filter={filter}
        backend={backend}
        width={400}
        height={400}
        rotation-x={-Math.PI / 2}
      />,
    )
    const far = [0.1, 0.7]
      .map(stage.frame)
      .flatMap((image) => Array.from({ length: 200 }, (_, x) => pixelAt(image, 28 + x, 90)[0]))
    expect(Math.min(...far)).toBeGreaterThan(170)
    expect(Math.max(...far) - Math.min(...far)).toBeLessThan(24)
  }
})

test('resolution keeps the texels chunky and moves them in finer steps', async () => {
  const stage = await createStage(flatView)
  const map = noise(64, 64)
  const water = await stage.shoot(
    <QuakeWater {...fullStage} map={map} tileSize={4} resolution={256} phase={0.3} />,
  )
  const warp = { mode: 'xy', amplitude: 1 / 16, waves: 1 }
  expectAlike(water, tiled(warpTwin(tiled(map, 4, 256, 256), warp, 0.3), 1), { tolerance: 1 })
  expectUnlike(water, tiled(warpTwin(map, warp, 0.3), 4))
})

test.each(['xy', 'quake'])('flow slides the picture by source tiles a second, in mode %s', async (mode) => {
  const stage = await createStage(flatView)
  const map = noise(32, 32)
  const water = (flow) => (
    <QuakeWater {...fullStage} mode={mode} map={map} tileSize={1} speed={0} flow={flow} />
  )
  const before = await stage.shoot(water([0.25, -0.5]), 0)
  const after = stage.frame(5)
  // 1¼ tiles right and 2½ down, on a picture that repeats every two tiles.
  expectAlike(
    after,
    paint(256, 192, (x, y) => pixelAt(before, (x + 48) % 128, (y + 96) % 128)),
  )
  expectSameBytes(await stage.shoot(water([3, 1])), after)
})
