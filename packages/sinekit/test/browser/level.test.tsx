import fc from 'fast-check'
import { createRef } from 'react'
import { QuakeWater, useQuakeWaterTexture } from 'sinekit'
import * as THREE from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { describe, expect, test, vi } from 'vitest'
import { expectQuarters, noise, paint, plaid, quarters, stockTexture, toCanvas } from '../support/pictures'
import { expectAlike, expectSameBytes, expectUnlike, pixelAt } from '../support/pixels'
import { createStage, flatView, nodeRenderer, oblique } from '../support/stage'
import { readBack, tiled, watchUploads } from '../support/water'
import { TwinFlag } from '../twins/flagTwin'
import { warpTwin } from '../twins/warpTwin'

const map = noise(32, 32)
const warp = { mode: 'xy', amplitude: 1 / 16, waves: 1 }
const pixelTexture = (texels, settings) =>
  stockTexture(texels, {
    magFilter: THREE.NearestFilter,
    anisotropy: 1,
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    ...settings,
  })

/** A unit-high strip, 64 pixels a tile, in row 0, 1 or 2 of the flat view. */
const Strip = ({ row, ...props }) => (
  <QuakeWater map={map} width={4} height={1} tileSize={1} position-y={1 - row} speed={0.25} {...props} />
)
function HookedStrip({ row, onTexture, ...options }) {
  const texture = useQuakeWaterTexture({ map, repeat: [4, 1], speed: 0.25, ...options })
  onTexture?.(texture)
  return <TwinFlag geometry={strip} position-y={1 - row} material={{ map: texture }} />
}
const strip = new THREE.PlaneGeometry(4, 1)
const rowOf = (image, row) => paint(256, 64, (x, y) => pixelAt(image, x, y + row * 64))
const expectRows = (image, ...positions) =>
  positions.forEach((t, row) =>
    expectAlike(rowOf(image, row), tiled(warpTwin(map, warp, t), 2, 256, 64), { tolerance: 1 }),
  )

describe.each(['cpu', 'gpu'])('on the %s', (backend) => {
  test.each(['map', 'emissiveMap', 'alphaMap', 'normalMap'])('the texture works as %s', async (slot) => {
    const stage = await createStage({ camera: oblique })
    const picture = plaid(64, 48)
    const colorSpace = /alpha|normal/.test(slot) ? THREE.NoColorSpace : THREE.SRGBColorSpace
    const knot = (texture) => (
      <mesh>
        <directionalLight position={[1, 2, 3]} intensity={3} />
        <sphereGeometry args={[1.4]} />
        <meshStandardMaterial
          transparent
          emissive={slot === 'emissiveMap' ? 'white' : 'black'}
          {...{ [slot]: texture }}
        />
      </mesh>
    )
    const Live = () =>
      knot(useQuakeWaterTexture({ map: picture, backend, colorSpace, repeat: [2, 1], offset: 0.25 }))
    await stage.shoot(<Live />, 0)
    const drawn = stage.frame(2)
    const twin = pixelTexture(warpTwin(picture, warp, 40 / 128), { colorSpace })
    twin.repeat.set(2, 1)
    twin.offset.set(0.25, 0.25)
    expectAlike(drawn, await stage.shoot(knot(twin)))
  })

  test('one UV unit is one source tile in quake mode', async () => {
    const stage = await createStage(flatView)
    const drawn = await stage.shoot(<HookedStrip row={0} mode="quake" backend={backend} />, 1)
    expectAlike(
      rowOf(drawn, 0),
      tiled(warpTwin(map, { mode: 'quake', amplitude: 1 / 8 }, 0.25), 2, 256, 64),
      { tolerance: 1 },
    )
  })

  test('the texture flows', async () => {
    const stage = await createStage(flatView)
    const flowing = { backend, flow: [0.5, 0.25] }
    await stage.shoot([<Strip key={0} row={0} {...flowing} />, <HookedStrip key={1} row={1} {...flowing} />])
    for (const image of [1, 1.5, 2].map(stage.frame)) expectAlike(rowOf(image, 0), rowOf(image, 1))
  })

  test('like surfaces share one warp and stay in step, whenever they mount', async () => {
    const stage = await createStage(flatView)
    const surfaces = [
      <Strip key={0} row={0} backend={backend} />,
      <HookedStrip key={1} row={1} backend={backend} />,
      <HookedStrip key={2} row={2} backend={backend} />,
    ]
    await stage.shoot([<Strip key={0} row={0} backend={backend} speed={1} />], 0.125)
    await stage.shoot(surfaces.slice(0, 1), 0.625)
    const uploads = watchUploads(stage)
    stage.frame(0.875)
    const alone = uploads()
    expect(alone.length).toBe(backend === 'cpu' ? 1 : 2)
    expectRows(await stage.shoot(surfaces.slice(0, 2), 1.125), 0.375, 0.375)
    expectRows(await stage.shoot(surfaces, 1.625), 0.5, 0.5, 0.5)
    uploads()
    expectRows(stage.frame(2.125), 0.625, 0.625, 0.625)
    expect(uploads()).toEqual(alone)
  })

  describe.each([
    ['components', Strip],
    ['hooks', HookedStrip],
  ])('of three %s', (_, Surface) => {
    test.each([0, 1, 2])('pausing or changing number %i leaves the others alone', async (odd) => {
      const stage = await createStage(flatView)
      const rows = (props) =>
        [0, 1, 2].map((row) => <Surface key={row} row={row} backend={backend} {...(row === odd && props)} />)
      const expectOdd = (image, own, others) =>
        expectRows(image, ...[0, 1, 2].map((row) => (row === odd ? own : others)))
      await stage.shoot(rows({}), 0.5)
      expectOdd(await stage.shoot(rows({ paused: true }), 1), 0.125, 0.25)
      expectOdd(stage.frame(1.5), 0.125, 0.375)
      expectOdd(await stage.shoot(rows({}), 2), 0.25, 0.5)
      expectOdd(await stage.shoot(rows({ phase: 0.5 }), 2.5), 0.875, 0.625)
      // Back in step, they share again.
      expectOdd(await stage.shoot(rows({ phase: 0.25 }), 3), 0.75, 0.75)
      const uploads = watchUploads(stage)
      stage.frame(3.5)
      expect(uploads().length).toBe(backend === 'cpu' ? 1 : 2)
    })
  })

  test('what one caller does to its texture never reaches another', async () => {
    const stage = await createStage(flatView)
    let texture
    await stage.shoot(
      [0, 1, 2].map((row) => (
        <HookedStrip
          key={row}
          row={row}
          backend={backend}
          onTexture={(own) => row === 2 && (texture = own)}
        />
      )),
      0.5,
    )
    texture.magFilter = THREE.LinearFilter
    texture.offset.x = 0.3
    const changed = stage.frame(1)
    expectRows(changed, 0.25, 0.25)
    expectUnlike(rowOf(changed, 2), rowOf(changed, 1))
    expectUnlike(rowOf(stage.frame(2), 2), rowOf(changed, 2))
    Object.assign(texture, { magFilter: THREE.NearestFilter }).offset.x = 0
    stage.frame(2.5)
    texture.dispose()
    expectRows(stage.frame(3), 0.75, 0.75, 0.75)
  })

  test('the last surface to unmount frees the warp', async () => {
    const stage = await createStage({ ...flatView, fresh: true })
    const textures = async (...rows) => (
      await stage.shoot(rows.map((row) => <Strip key={row} row={row} backend={backend} />)),
      stage.live.textures
    )
    const none = await textures()
    const two = await textures(0, 1)
    expect(two).toBeGreaterThan(none)
    expect(await textures(1)).toBe(two)
    expect(await textures()).toBe(none)
  })

  test('a surface that is not drawn costs no warp', async () => {
    const stage = await createStage(flatView)
    const ref = createRef()
    await stage.shoot(<Strip ref={ref} row={0} backend={backend} />)
    // The GPU warps before the scene is drawn, so it learns one frame late that a surface has left the view.
    if (backend === 'gpu') await stage.shoot(<Strip ref={ref} row={9} backend={backend} />, 0.5)
    const before = await readBack(stage, ref.current.texture)
    const uploads = watchUploads(stage)
    await stage.shoot(<Strip ref={ref} row={9} backend={backend} />, 1)
    await stage.shoot(<Strip ref={ref} row={0} backend={backend} visible={false} />, 2)
    expect(uploads()).toEqual([])
    expectSameBytes(await readBack(stage, ref.current.texture), before)
    expectRows(await stage.shoot(<Strip ref={ref} row={0} backend={backend} visible />, 3), 0.75)
  })
})

test('surfaces on one game clock share a warp', async () => {
  const stage = await createStage(flatView)
  const game = { seconds: 0 }
  await stage.shoot([0, 1, 2].map((row) => <Strip key={row} row={row} time={() => game.seconds} />))
  const uploads = watchUploads(stage)
  game.seconds = 1
  expectRows(stage.frame(), 0.25, 0.25, 0.25)
  expect(uploads()).toHaveLength(1)
})

test('rivers that mount later flow in step', async () => {
  const stage = await createStage(flatView)
  const river = (row, flow) => <Strip key={row} row={row} flow={flow} />
  await stage.shoot([river(0, [1, 0])], 0.25)
  await stage.shoot([river(0, [0.5, 0])], 1)
  const both = await stage.shoot([river(0, [0.5, 0]), river(1, [0.5, 0])], 2)
  expectSameBytes(rowOf(both, 0), rowOf(both, 1))
})

test.each([
  ['floor', [0, 5, 0], [-Math.PI / 2, 0, 0]],
  ['front wall', [0, 0, 5], [0, 0, 0]],
  ['side wall', [5, 0, 0], [0, Math.PI / 2, 0]],
])('with align="world", pieces of a %s join with no seam and no UVs', async (_, position, rotation) => {
  const stage = await createStage({ orthographic: true, camera: { position, rotation, zoom: 64 } })
  const wide = noise(32, 16)
  const piece = (width, height, x, y, turn = 0) => (
    <QuakeWater
      map={wide}
      align="world"
      tileSize={1}
      position={[x, y, 0]}
      rotation-z={turn}
      geometry={new THREE.PlaneGeometry(width, height).deleteAttribute('uv')}
    />
  )
  const level = (
    <group rotation={rotation}>
      {piece(1.25, 3, -1.375, 0)}
      {piece(2.75, 0.75, 0.625, 1.125)}
      {piece(2.25, 2.75, 0.625, -0.375, Math.PI / 2)}
    </group>
  )
  expectAlike(await stage.shoot(level, 2), tiled(warpTwin(wide, warp, 40 / 128), 2), { tolerance: 1 })
})

test("a geometry's own UVs count source tiles, as a child or as a prop", async () => {
  const stage = await createStage({ camera: oblique })
  const geometry = new THREE.TorusKnotGeometry()
  const twin = await stage.shoot(
    <TwinFlag geometry={geometry} material={{ map: pixelTexture(warpTwin(map, warp, 0)) }} />,
  )
  const plane = await stage.shoot(<QuakeWater map={map} />)
  expectAlike(
    await stage.shoot(
      <QuakeWater map={map}>
        <torusKnotGeometry />
      </QuakeWater>,
    ),
    twin,
  )
  expectAlike(await stage.shoot(<QuakeWater map={map} />), plane)
  expectAlike(await stage.shoot(<QuakeWater map={map} geometry={geometry} />), twin)
  expectAlike(await stage.shoot(<QuakeWater map={map} />), plane)
})

test('a mesh from a glTF file is upright, with its own texture or with flipY={false}', async () => {
  const stage = await createStage(flatView)
  const source = new THREE.Mesh(
    new THREE.PlaneGeometry(3, 2),
    new THREE.MeshBasicMaterial({ map: new THREE.CanvasTexture(toCanvas(quarters())) }),
  )
  const { uv } = source.geometry.attributes
  for (let i = 0; i < uv.count; i++) uv.setY(i, 1 - uv.getY(i))
  source.material.map.flipY = false
  const file = await new GLTFExporter().parseAsync(source, { binary: true })
  const { geometry, material } = (await new GLTFLoader().parseAsync(file, '')).scene.children[0]
  for (const props of [
    { map: material.map },
    { map: material.map, flipY: false },
    { map: quarters(), flipY: false },
  ]) {
    for (const backend of ['cpu', 'gpu'])
      expectQuarters(await stage.shoot(<QuakeWater geometry={geometry} backend={backend} {...props} />))
  }
})

describe('the GPU back end', () => {
  test.each(['x', 'y', 'xy', 'yx', 'quake'])('equals the CPU byte for byte in mode %s', async (mode) => {
    const stage = await createStage({ width: 16, height: 16 })
    const side = fc.integer({ min: 1, max: 70 })
    const fraction = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000)
    const waves = fc.integer({ min: 0, max: 4 })
    const cases = fc.tuple(
      side,
      side,
      fc.tuple(fraction, fraction),
      fc.tuple(waves, waves),
      fraction,
      fc.boolean(),
      fc.option(side),
    )
    await fc.assert(
      fc.asyncProperty(cases, async ([width, height, amplitude, waves, phase, flipY, resolution]) => {
        const props = {
          map: noise(width, height, width, false),
          mode,
          amplitude,
          waves,
          phase,
          flipY,
          resolution,
          time: 0,
        }
        const [cpu, gpu] = [createRef(), createRef()]
        await stage.shoot(
          <>
            <QuakeWater ref={cpu} {...props} backend="cpu" />
            <QuakeWater ref={gpu} {...props} backend="gpu" />
          </>,
        )
        expectSameBytes(await readBack(stage, gpu.current.texture), cpu.current.texture.image)
      }),
      { seed: 1996, numRuns: 15 },
    )
  })

  test('is chosen above 512 × 512 output texels', async () => {
    const stage = await createStage({ width: 16, height: 16 })
    const ref = createRef()
    const onGpu = async (props) => (
      await stage.shoot(<QuakeWater ref={ref} {...props} />),
      ref.current.texture.isRenderTargetTexture
    )
    expect(await onGpu({ resolution: 512 })).toBe(false)
    expect(await onGpu({ resolution: 513 })).toBe(true)
    expect(await onGpu({ resolution: 256, mode: 'quake' })).toBe(false)
    expect(await onGpu({ resolution: 257, mode: 'quake' })).toBe(true)
  })

  test('takes a render target, and follows it while paused', async () => {
    const stage = await createStage(flatView)
    const target = new THREE.WebGLRenderTarget(96, 64, {
      type: THREE.HalfFloatType,
      magFilter: THREE.NearestFilter,
    })
    const plane = new THREE.PlaneGeometry(3, 2)
    for (const [seconds, picture] of [quarters(), plaid(96, 64)].entries()) {
      stage.gl.setRenderTarget(target)
      stage.gl.render(
        new THREE.Mesh(
          new THREE.PlaneGeometry(2, 2),
          new THREE.MeshBasicMaterial({ map: stockTexture(picture) }),
        ),
        new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1),
      )
      stage.gl.setRenderTarget(null)
      const scene = (ours) =>
        stage.shoot(
          <>
            <QuakeWater visible={ours} map={target.texture} geometry={plane} amplitude={0} paused />
            <TwinFlag visible={!ours} geometry={plane} material={{ map: target.texture }} />
          </>,
          seconds,
        )
      expectAlike(await scene(true), await scene(false))
    }
  })

  test('takes a compressed texture, which the CPU refuses with the cause', async () => {
    const stage = await createStage(flatView)
    // DXT1: each 4 × 4 block is one RGB565 colour. The first row lies at v = 0.
    const blocks = new Uint16Array([0x001f, 0xffe0, 0xf800, 0x07e0].flatMap((color) => [color, color, 0, 0]))
    const map = new THREE.CompressedTexture(
      [{ data: new Uint8Array(blocks.buffer), width: 8, height: 8 }],
      8,
      8,
      THREE.RGB_S3TC_DXT1_Format,
    )
    Object.assign(map, { minFilter: THREE.LinearFilter, needsUpdate: true })
    const colors = [
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
      [255, 255, 0],
    ]
    expectQuarters(await stage.shoot(<QuakeWater map={map} width={2} height={2} />), colors)
    const onError = vi.fn()
    await stage.shoot(<QuakeWater map={map} backend="cpu" onError={onError} />)
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
      expect.stringMatching(/compressed.*CPU/),
    ])
  })

  test("leaves the renderer's state as it found it", async () => {
    const stage = await createStage(flatView)
    const drawn = async (backend) => {
      await stage.render(
        <>
          <Strip row={0} liquid="lava" map={undefined} />
          <Strip row={1} backend={backend} />
          <Strip row={2} phase={0.5} backend={backend} />
        </>,
      )
      stage.gl.setViewport(20, 10, 128, 96)
      stage.gl.setScissor(40, 20, 90, 70)
      stage.gl.setScissorTest(true)
      stage.gl.clippingPlanes = [new THREE.Plane(new THREE.Vector3(1, 1, 0).normalize(), 0.8)]
      return stage.frame(1)
    }
    const onGpu = await drawn('gpu')
    expect([stage.gl.getRenderTarget(), stage.gl.getScissorTest(), stage.gl.info.autoReset]).toEqual([
      null,
      true,
      true,
    ])
    if (!nodeRenderer) expect(stage.drawCalls).toBe(3 + 2)
    expectAlike(onGpu, await drawn('cpu'), { tolerance: 1 })
  })
})
