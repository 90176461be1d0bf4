import { createRef } from 'react'
import { ClothFlag, WavingFlag, WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { imageOf } from '../support/files'
import { flagIcons } from '../support/flagIcons'
import { hiddenFlagCount, pictureTextureOf } from '../support/internals'
import { ShadowScene, shadowView } from '../support/lights'
import { startMeter, trianglesOf } from '../support/meter'
import { paint } from '../support/pictures'
import {
  agreement,
  expectAlike,
  expectColor,
  expectSameBytes,
  expectUnlike,
  pixelAt,
} from '../support/pixels'
import { createStage, flatView, nodeRenderer } from '../support/stage'

const one = [{ phase: 0 }]
const kinds = {
  'a flag': (props) => <WavingFlag width={3} time={0.4} {...props} />,
  'an entry': (props) => <WavingFlags flags={one} width={3} time={0.4} resolution={512} {...props} />,
}

describe.each(Object.entries(kinds))('%s', (_, Flag) => {
  test.each([
    [undefined, 48, 600],
    [0.8, 80, 600],
    [0.1, 80, 2000],
  ])(
    'in wind %s has few triangles when small, and looks as on the whole grid',
    async (wind, segments, most) => {
      const stage = await createStage(flatView)
      for (const pixels of [24, 96, 192]) {
        const whole = await stage.shoot(<Flag wind={wind} scale={pixels / 192} segments={segments} />)
        expect(trianglesOf(stage)).toBe(2 * segments * segments)
        const drawn = await stage.shoot(<Flag wind={wind} scale={pixels / 192} />)
        if (pixels === 24) expect(trianglesOf(stage)).toBeLessThan(most)
        else expect(agreement(drawn, whole, { tolerance: 12 })).toBeGreaterThan(0.97)
      }
    },
  )

  test('depends on the view alone, and makes no geometry or program as the camera moves', async () => {
    const stage = await createStage({ fresh: true })
    const seenFrom = (z) => ((stage.state.camera.position.z = z), stage.frame())
    await stage.render(<Flag wind={0.8} />)
    const first = seenFrom(9)
    const { geometries, programs } = stage.live
    const counts = [1.5, 20, 200].map((z) => (seenFrom(z), trianglesOf(stage)))
    expect(counts[0]).toBe(2 * 80 * 80)
    expect(counts[2]).toBeLessThan(counts[1])
    expectSameBytes(seenFrom(9), first)
    expect(stage.live).toMatchObject({ geometries, programs })
  })

  test('casts its shadow with the triangles that it shows, from the first frame on', async () => {
    const stage = await createStage({ ...flatView, shadows: 'percentage' })
    if (!nodeRenderer) {
      // three 0.170 resets its counts after the shadows.
      stage.gl.info.autoReset = false
      stage.scene.onBeforeRender = () => stage.gl.info.reset()
      onTestFinished(() => void (stage.gl.info.autoReset = true))
    }
    const scene = (castShadow) => (
      <>
        <directionalLight position={[1, 2, 3]} castShadow shadow-mapSize={[2048, 2048]} />
        <Flag key={castShadow} wind={0.8} scale={0.3} shading="lit" receiveShadow castShadow={castShadow} />
      </>
    )
    await stage.shoot(scene(false))
    const shown = trianglesOf(stage)
    await stage.shoot(scene(true))
    expect(trianglesOf(stage)).toBe(2 * shown)
  })

  test.each([false, true])(
    'has a smooth shadow when baked from afar, with receiveShadow %s',
    async (receiveShadow) => {
      const stage = await createStage(shadowView)
      const { camera } = stage.state
      const scene = (props) => (
        <ShadowScene light="directional">
          <Flag wind={0.8} castShadow receiveShadow={receiveShadow} {...props} />
        </ShadowScene>
      )
      const smooth = await stage.shoot(scene({ segments: 80 }))
      const [{ shadow }] = stage.scene.getObjectsByProperty('isLight', true)
      await stage.render(scene())
      Object.assign(shadow, { autoUpdate: false, needsUpdate: true })
      camera.position.z += 500
      stage.advance()
      camera.position.z -= 500
      expect(agreement(stage.frame(), smooth, { tolerance: 24 })).toBeGreaterThan(0.997)
    },
  )

  test('keeps the holes of a cut-out when only its shadow is seen', async () => {
    const stage = await createStage(shadowView)
    const shadowOf = (Subject, map) =>
      stage.shoot(
        <ShadowScene light="directional">
          <Subject map={map} amplitude={0} castShadow />
        </ShadowScene>,
      )
    const cutOut = paint(256, 192, (x, y) => [255, 255, 255, x % 32 < 4 && y % 32 < 20 ? 0 : 255])
    const Lone = kinds['a flag']
    const Entry = (props) => <Flag {...props} resolution={undefined} />
    expect(
      agreement(await shadowOf(Entry, cutOut), await shadowOf(Lone, cutOut), { tolerance: 24 }),
    ).toBeGreaterThan(0.997)
  })

  test('takes its detail from the nearest view of an ArrayCamera', async () => {
    const stage = await createStage()
    const eyeAt = (z, x) => {
      const eye = new THREE.PerspectiveCamera(50, 128 / 192).translateZ(z)
      eye.updateMatrixWorld()
      return Object.assign(eye, { viewport: new THREE.Vector4(x, 0, 128, 192) })
    }
    async function nearView(props) {
      await stage.shoot(<Flag wind={0.8} frustumCulled={false} {...props} />)
      stage.gl.render(stage.scene, new THREE.ArrayCamera([eyeAt(900, 0), eyeAt(3, 128)]))
      return stage.read()
    }
    expectAlike(await nearView(), await nearView({ segments: 80 }), { tolerance: 12 })
  })

  test.each([
    ['a ribbon', () => new THREE.PlaneGeometry(3, 2, 40, 1)],
    ['a pennant', () => new THREE.CircleGeometry(2, 3)],
    ['12 × 8 cells', () => new THREE.PlaneGeometry(3, 2, 12, 8)],
  ])(
    "on %s, draws no more than its own triangles or the default grid's, and waves from close by",
    async (_, create) => {
      const stage = await createStage(flatView)
      const geometry = create()
      for (const scale of [0.02, 0.05, 0.2, 0.5, 1, 6]) {
        await stage.shoot(<Flag wind={0.8} height={2} scale={scale} />)
        const budget = Math.max(trianglesOf(stage), geometry.index.count / 3)
        await stage.shoot(<Flag wind={0.8} height={2} scale={scale} geometry={geometry} />)
        expect(trianglesOf(stage), `at scale ${scale}`).toBeLessThanOrEqual(budget)
        if (scale >= 0.2) expect(trianglesOf(stage), `at scale ${scale}`).toBeGreaterThan(budget / 8)
      }
      const drawn = await stage.shoot(<Flag wind={0.8} geometry={geometry} />)
      expectUnlike(drawn, await stage.shoot(<Flag wind={0.8} geometry={geometry} amplitude={0} />))
    },
  )
})

test('like geometries share one finer copy, until one is changed, which then uploads only that attribute', async () => {
  const stage = await createStage(flatView)
  const geometries = Array.from({ length: 20 }, () => {
    const colors = new THREE.Float32BufferAttribute(Array(12).fill(1), 3)
    return new THREE.PlaneGeometry(1, 1).setAttribute('color', colors)
  })
  const material = new THREE.MeshBasicMaterial({ vertexColors: true })
  const spent = startMeter()
  await stage.shoot(
    geometries.map((geometry, i) => (
      <WavingFlag key={i} {...{ geometry, material }} position-x={i ? -1 : 1} />
    )),
  )
  expect(spent().bytes).toBeLessThan(500e3)

  const { color } = geometries[0].attributes
  for (const green of [0.5, 0]) {
    spent()
    for (let i = 0; i < 4; i++) color.setY(i, green)
    color.needsUpdate = true
    stage.advance()
  }
  expect(spent().bytes, 'bytes of new buffers').toBe(0)
  const image = stage.read()
  expect([pixelAt(image, 64, 96)[1] > 200, pixelAt(image, 192, 96)[1] > 200]).toEqual([true, false])
})

test('entries on a coarse geometry each have their own detail, and blend from back to front', async () => {
  const stage = await createStage()
  const props = { geometry: new THREE.PlaneGeometry(3, 2), wind: 0.8, time: 0.4, opacity: 0.7, color: 'red' }
  const far = Array.from({ length: 200 }, (_, i) => ({
    position: [i - 100, 0, -400],
    phase: 0,
    color: 'blue',
  }))
  const flags = [...one, ...far]
  const drawn = await stage.shoot(<WavingFlags flags={flags} {...props} />)
  expect(trianglesOf(stage)).toBeLessThan(2 * 80 * 80 + 200 * 64)
  const apart = [far, one].map((each, i) => <WavingFlags key={i} flags={each} renderOrder={i} {...props} />)
  expectAlike(drawn, await stage.shoot(apart))
})

test('a far entry on a mast has under 130 triangles', async () => {
  const stage = await createStage()
  await stage.shoot(<WavingFlags flags={one} wind={0.8} pole position-z={-900} />)
  expect(trianglesOf(stage)).toBeGreaterThan(64)
  expect(trianglesOf(stage)).toBeLessThan(130)
})

test('cloth has few triangles when small', async () => {
  const stage = await createStage(flatView)
  await stage.shoot(<ClothFlag width={24 / 64} paused />)
  expect(trianglesOf(stage)).toBeLessThan(600)
})

// Only GLSL has defines to look for.
if (!nodeRenderer)
  test("a flag in no wind compiles none of the wind's code", async () => {
    const stage = await createStage({ fresh: true })
    const uniformsInUse = () =>
      stage.gl.info.programs.flatMap((program) => Object.keys(program.getUniforms().map))
    const sources = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
    const definesWind = () => sources.mock.calls.some(([, source]) => source.includes('#define SURFACE_WIND'))
    await stage.shoot(
      <>
        <WavingFlag />
        <WavingFlags flags={one} />
      </>,
    )
    expect(definesWind()).toBe(false)
    expect(uniformsInUse()).not.toContain('uGustPhases')
    await stage.shoot(<WavingFlags flags={one} wind={1} />)
    expect(definesWind()).toBe(true)
    expect(uniformsInUse()).toContain('uGustPhases')
  })

test.each([
  ['its own material', { opacity: 0.8, shading: 'flat' }],
  [
    'a given one',
    { material: new THREE.MeshBasicMaterial({ opacity: 0.8, transparent: true, side: THREE.DoubleSide }) },
  ],
])('translucent entries blend from back to front, in %s', async (_, props) => {
  const stage = await createStage(flatView)
  const near = { color: 'red', position: [0, 0, 1], rotation: [0, Math.PI, 0] }
  const far = { color: 'blue' }
  const show = (...flags) => stage.shoot(<WavingFlags flags={flags} amplitude={0} {...props} />)
  const expected = pixelAt(await show(far, near), 128, 96)
  expect(expected[2]).toBeGreaterThan(20)
  expectColor(pixelAt(await show(near, far), 128, 96), expected)
})

test("a given material's maps lie across all patches of an entry", async () => {
  const stage = await createStage(flatView)
  const map = await new THREE.TextureLoader().loadAsync(flagIcons.find((url) => /\/br[.-]/.test(url)))
  const material = new THREE.MeshBasicMaterial({ map })
  expectAlike(
    await stage.shoot(kinds['an entry']({ material })),
    await stage.shoot(kinds['a flag']({ material })),
  )
})

test('200 flags of 40 pixels take under 20 MB, and are as sharp as an <img>', async () => {
  const stage = await createStage(flatView)
  const ref = createRef()
  const map = flagIcons.find((url) => /\/gb[.-]/.test(url))
  const others = Array.from({ length: 199 }, () => ({
    map: { data: new Uint8Array(4).fill(255), width: 1, height: 1 },
    position: [9, 0, 0],
  }))
  await stage.render(
    <WavingFlags ref={ref} flags={[{ map }, ...others]} width={40 / 64} amplitude={0} shading="flat" />,
  )
  await stage.until(() => expect(hiddenFlagCount(ref.current)).toBe(0))
  expect((pictureTextureOf(ref.current).image.data.length * 4) / 3).toBeLessThan(20e6)

  const reference = new OffscreenCanvas(256, 192).getContext('2d')
  reference.drawImage(await imageOf(map), 108, 81, 40, 30)
  /** The squared steps between neighbours. A blur lowers it. */
  function contrastOf(image) {
    let sum = 0
    for (let y = 82; y < 109; y++) {
      for (let x = 109; x < 146; x++) {
        const [here, right, below] = [
          [x, y],
          [x + 1, y],
          [x, y + 1],
        ].map((at) => pixelAt(image, ...at)[1])
        sum += (right - here) ** 2 + (below - here) ** 2
      }
    }
    return Math.sqrt(sum)
  }
  expect(contrastOf(stage.frame()) / contrastOf(reference.getImageData(0, 0, 256, 192))).toBeGreaterThan(0.9)
})
