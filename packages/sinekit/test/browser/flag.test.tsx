import { createRef } from 'react'
import { WavingFlag } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import {
  BLUE,
  expectQuarters,
  GREEN,
  paint,
  plaid,
  quarters,
  RED,
  stockTexture,
  YELLOW,
} from '../support/pictures'
import {
  agreement,
  covered,
  expectAlike,
  expectColor,
  expectSameBytes,
  expectUnlike,
  extent,
  pixelAt,
} from '../support/pixels'
import { createStage, flatView, nodeRenderer, oblique } from '../support/stage'
import { TwinFlag } from '../twins/flagTwin'

const map = plaid()
const material = { map: stockTexture(map) }
const still = { amplitude: 0, shading: 'flat' }

describe.each(['x', 'diagonal', 'xy'])('mode %s', (mode) => {
  test('matches a plane displaced on the CPU, and no other', async () => {
    const stage = await createStage({ camera: oblique })
    const flag = await stage.shoot(<WavingFlag map={map} mode={mode} shading="flat" />, 0.5)
    const twin = (wave) => stage.shoot(<TwinFlag wave={wave} material={material} />)
    const t = 0.5 * 0.625
    expectAlike(flag, await twin({ mode, t }))
    expectUnlike(flag, await twin({ mode, t: t + 0.05 }))
    for (const other of ['x', 'diagonal', 'xy'])
      if (other !== mode) expectUnlike(flag, await twin({ mode: other, t }))
  })

  test('matches it with every pin', async () => {
    const stage = await createStage({ camera: oblique })
    const wave = { mode, amplitude: 0.22, waves: [2.5, 1.25], segments: [40, 30], width: 3, height: 2 }
    for (const pin of ['left', 'right', 'top', 'bottom']) {
      const flag = await stage.shoot(
        <WavingFlag {...wave} pin={pin} map={map} shading="flat" time={2} speed={-0.3} phase={0.1} />,
      )
      expectAlike(flag, await stage.shoot(<TwinFlag wave={{ ...wave, pin, t: -0.5 }} material={material} />))
    }
  })
})

test('with no props it is a shaded, many-coloured flag', async () => {
  const stage = await createStage(flatView)
  const flag = await stage.shoot(<WavingFlag />)
  const { width, height } = extent(flag)
  expect(width / height).toBeCloseTo(4 / 3, 1)
  expect(new Set(new Uint32Array(flag.data.buffer)).size).toBeGreaterThan(200)
  expectUnlike(flag, await stage.shoot(<WavingFlag shading="flat" />))
})

test('folds shade by slope alone, so still cloth keeps its colours', async () => {
  const stage = await createStage()
  expectQuarters(await stage.shoot(<WavingFlag map={quarters()} amplitude={0} />))
})

test('a picture is upright and keeps its colours', async () => {
  const stage = await createStage()
  expectQuarters(await stage.shoot(<WavingFlag map={quarters()} shading="flat" />))
})

test('the side that is left out follows the picture', async () => {
  const stage = await createStage(flatView)
  const size = async (props) => extent(await stage.shoot(<WavingFlag {...still} {...props} />))
  expect(await size({ map: quarters(), width: 3 })).toMatchObject({ width: 192, height: 128 })
  expect(await size({ map: quarters(), height: 1 })).toMatchObject({ width: 96, height: 64 })
  expect(await size({ map: quarters(), width: 1, height: 2 })).toMatchObject({ width: 64, height: 128 })
  expect(await size({ color: 'red', height: 1.5 })).toMatchObject({ width: 128, height: 96 })
  expect(await size({ width: 2, height: 1, fit: 'contain' })).toMatchObject({ width: 128, height: 64 })
})

test('anchor="pin" puts the origin on the pinned edge', async () => {
  const stage = await createStage(flatView)
  const corners = { left: [128, 96], right: [64, 96], top: [96, 96], bottom: [96, 32], none: [96, 64] }
  for (const [pin, [left, top]] of Object.entries(corners)) {
    const flag = await stage.shoot(<WavingFlag {...still} width={1} height={1} pin={pin} anchor="pin" />)
    expect(extent(flag), pin).toMatchObject({ left, top })
  }
})

test('fit contains or covers, over the background', async () => {
  const stage = await createStage(flatView)
  const square = { ...still, width: 3, height: 3, map: quarters() }
  const contained = await stage.shoot(<WavingFlag {...square} fit="contain" />)
  expect(extent(contained)).toMatchObject({ width: 192, height: 128 })
  expectQuarters(contained)
  expectColor(
    pixelAt(await stage.shoot(<WavingFlag {...square} fit="contain" background="#123456" />), 100, 10),
    [0x12, 0x34, 0x56, 255],
  )

  const edged = paint(96, 64, (x) => (x < 14 || x > 81 ? RED : BLUE))
  const cropped = await stage.shoot(<WavingFlag {...square} map={edged} fit="cover" />)
  expect(extent(cropped)).toMatchObject({ width: 192, height: 192 })
  expectColor(pixelAt(cropped, 33, 96), BLUE)
})

test('a light logo on light cloth has no dark outline', async () => {
  const stage = await createStage(flatView)
  const logo = paint(512, 512, (x, y) =>
    Math.hypot(x - 256, y - 256) < 150 ? [255, 255, 255, 255] : [0, 0, 0, 0],
  )
  const flag = await stage.shoot(<WavingFlag {...still} map={logo} background="white" width={1} />)
  expect(covered(flag)).toBe(64 * 64)
  expect(Math.min(...flag.data.filter((_, i) => flag.data[i | 3]))).toBeGreaterThanOrEqual(254)
})

test('color alone gives plain cloth', async () => {
  const stage = await createStage()
  expectQuarters(await stage.shoot(<WavingFlag color="#2846c8" shading="flat" />), [BLUE, BLUE, BLUE, BLUE])
})

test('the back is mirrored, readable or another picture', async () => {
  const stage = await createStage({ camera: { position: [0, 0, -5] } })
  const back = (props) => stage.shoot(<WavingFlag map={quarters()} shading="flat" {...props} />)
  const other = [YELLOW, BLUE, GREEN, RED]
  expectQuarters(await back({}), [GREEN, RED, YELLOW, BLUE])
  expectQuarters(await back({ back: 'readable' }))
  expectQuarters(await back({ backMap: quarters(40, 40, other) }), other)
  expectQuarters(await back({ backMap: quarters(40, 40, other), rotation: [0, Math.PI, 0] }))
})

test('changing a number makes no program and no geometry', async () => {
  const stage = await createStage({ camera: oblique, fresh: true })
  const ref = createRef()
  let last = await stage.shoot(<WavingFlag ref={ref} segments={32} />)
  const { geometry, material } = ref.current
  const [version, live] = [material.version, stage.live]
  expect(geometry).toBeInstanceOf(THREE.PlaneGeometry)
  expect(material[nodeRenderer ? 'isNodeMaterial' : 'isShaderMaterial']).toBe(true)
  const props = {}
  for (const change of [
    { amplitude: 0.3 },
    { waves: [3, 1] },
    { phase: 0.4 },
    { width: 2 },
    { height: 2 },
    { opacity: 0.5 },
  ]) {
    const next = await stage.shoot(<WavingFlag ref={ref} segments={32} {...Object.assign(props, change)} />)
    expect(agreement(last, next)).toBeLessThan(0.9)
    last = next
    // WebGPURenderer builds a second variant the first time that a material blends.
    if (!(nodeRenderer && change.opacity)) expect([stage.live, material.version]).toEqual([live, version])
  }
  expect(ref.current.geometry).toBe(geometry)
  await stage.shoot(<WavingFlag ref={ref} segments={[8, 4]} />)
  expect(ref.current.geometry.attributes.position.count).toBe(9 * 5)
  expect(stage.live.geometries).toBe(live.geometries)
})

test('a clone of the mesh is a flag of its own', async () => {
  const stage = await createStage({ camera: oblique })
  const ref = createRef()
  const original = await stage.shoot(<WavingFlag ref={ref} map={map} mode="xy" time={1} />)
  const clone = ref.current.clone()
  await stage.render(<primitive object={clone} />)
  clone.update({ renderer: stage.gl, seconds: 0 })
  expectAlike(stage.frame(), original)
  clone.dispose()
})

test('set follows an options object that is changed and passed again', async () => {
  const stage = await createStage(flatView)
  const ref = createRef()
  await stage.shoot(<WavingFlag ref={ref} />)
  const options = { shading: 'flat' }
  for (const color of [RED, BLUE]) {
    options.map = paint(4, 4, () => color)
    ref.current.set(options)
    expectColor(pixelAt(stage.frame(), 128, 96), color)
  }
})

if (!nodeRenderer) {
  test("its shader and uniforms have the book's names", async () => {
    const stage = await createStage()
    const ref = createRef()
    await stage.shoot(<WavingFlag ref={ref} width={2} time={0} phase={0.25} />)
    const { uniforms, vertexShader } = ref.current.material
    expect([uniforms.uStartAngle.value, uniforms.uWidthSpan.value]).toEqual([Math.PI / 2, 2])
    expect(vertexShader).toMatch(/uniform float uStartAngle, ?uWidthSpan/)
  })

  test.each(['folds', 'lit'])(
    'a clone of its %s material draws the same, and has its own colour',
    async (shading) => {
      const stage = await createStage({ camera: oblique })
      const ref = createRef()
      const before = await stage.shoot(
        <>
          <directionalLight position={[1, 2, 3]} intensity={3} />
          <WavingFlag ref={ref} map={plaid()} shading={shading} color="#fc8" opacity={0.7} roughness={0.3} />
        </>,
      )
      const { material } = ref.current
      const clone = (ref.current.material = material.clone())
      expectSameBytes(stage.frame(), before)
      clone.color.set('blue')
      expectUnlike(stage.frame(), before)
      ref.current.material = material
      expectSameBytes(stage.frame(), before)
      clone.dispose()
    },
  )
}
