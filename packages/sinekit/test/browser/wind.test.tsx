import fc from 'fast-check'
import { createRef } from 'react'
import { Flagpole, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { Weather } from 'sinekit/core'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { normalStepOf, referencePoint, startAngleOf } from '../support/internals'
import { lightings, ShadowScene, shadowView } from '../support/lights'
import { plaid, stockTexture } from '../support/pictures'
import { covered, expectAlike, expectSameBytes, expectUnlike, pixelAt } from '../support/pixels'
import { createStage, oblique } from '../support/stage'
import { surfaceGeometry, TwinFlag } from '../twins/flagTwin'

const map = plaid()
const whole = { camera: { position: [2, 1, 5.5], fov: 60 } }
const poleView = { camera: { position: [1, 3.5, 8], rotation: [0, 0, 0], fov: 60 } }
const referenceOf = (flag, segments) =>
  surfaceGeometry((u, v) => referencePoint(flag, u, v), segments, normalStepOf(flag))
const worldVertex = (flag, index) => flag.localToWorld(flag.getVertexPosition(index, new THREE.Vector3()))

test('the shader draws the reference shape, with its normals', async () => {
  const stage = await createStage({ ...whole, width: 400, height: 300 })
  const between = (min, max) => fc.integer({ min: 0, max: 100 }).map((n) => min + ((max - min) * n) / 100)
  const cases = fc.record({
    mode: fc.constantFrom('x', 'diagonal', 'xy'),
    pin: fc.constantFrom('left', 'left', 'right', 'top', 'bottom'),
    height: between(1.5, 3),
    waves: fc.tuple(between(1, 3), between(0.5, 3)),
    phase: between(0, 1),
    wind: between(0, 1),
  })
  const [ref, material] = [createRef(), { map: stockTexture(map) }]
  const scene = (props, geometry) => (
    <>
      {lightings.directional}
      {lightings.hemisphere}
      <WavingFlag ref={ref} map={map} width={3} segments={48} shading="lit" {...props} visible={!geometry} />
      <TwinFlag geometry={geometry} material={material} lit visible={!!geometry} />
    </>
  )
  await fc.assert(
    fc.asyncProperty(cases, async (props) => {
      const drawn = await stage.shoot(scene(props))
      // Hanging cloth is seen nearly edge-on, where the least error in a normal shows.
      expectAlike(drawn, await stage.shoot(scene(props, referenceOf(ref.current, [48, 48]))), {
        tolerance: 10,
      })
    }),
    { seed: 1777, numRuns: 24, endOnFailure: true },
  )
})

test('the shadow follows the cloth', async () => {
  const stage = await createStage(shadowView)
  const ref = createRef()
  const shadow = (subject) => stage.shoot(<ShadowScene light="directional">{subject}</ShadowScene>)
  const empty = await shadow(null)
  const cast = await shadow(<WavingFlag ref={ref} wind={0.45} segments={48} castShadow />)
  expectAlike(cast, await shadow(<TwinFlag geometry={referenceOf(ref.current, [48, 48])} castShadow />), {
    empty,
  })
  expectUnlike(cast, await shadow(<WavingFlag wind={1} castShadow />), { empty })
})

test('rays follow the cloth', async () => {
  const stage = await createStage(whole)
  const ref = createRef()
  const image = await stage.shoot(<WavingFlag ref={ref} wind={0.25} segments={32} />, 0.7)
  const raycaster = new THREE.Raycaster()
  const results = new Set()
  for (let y = 3; y < 192; y += 7) {
    for (let x = 3; x < 256; x += 7) {
      // On the outline, the GPU's rounding decides.
      const around = [-1, 1].flatMap((step) => [pixelAt(image, x + step, y), pixelAt(image, x, y + step)])
      if (new Set(around.map((pixel) => pixel[3] > 0)).size > 1) continue
      raycaster.setFromCamera({ x: (x + 0.5) / 128 - 1, y: 1 - (y + 0.5) / 96 }, stage.state.camera)
      results.add(
        `hit ${raycaster.intersectObject(ref.current).length > 0}, drawn ${pixelAt(image, x, y)[3] > 0}`,
      )
    }
  }
  expect([...results].sort()).toEqual(['hit false, drawn false', 'hit true, drawn true'])
})

test('<Wind> blows on pinned flags alone, and the wind prop overrides it', async () => {
  const stage = await createStage(whole)
  const flag = (props) => <WavingFlag map={map} phase={0} segments={32} {...props} />
  const inWind = (props) =>
    stage.shoot(
      <Wind strength={0.4} gusts={0}>
        {flag(props)}
      </Wind>,
    )
  expectSameBytes(await inWind({}), await stage.shoot(flag({})))
  expectSameBytes(await inWind({ pin: 'left' }), await stage.shoot(flag({ wind: 0.4 })))
  expectSameBytes(await inWind({ wind: 0.9 }), await stage.shoot(flag({ wind: 0.9 })))
  expectUnlike(await inWind({ pin: 'left' }), await stage.shoot(flag({ pin: 'left' })))
})

test('a time always gives the same pose, and only gusts break the loop', async () => {
  const stage = await createStage(whole)
  const at = (time, gusts, clock) =>
    stage.shoot(
      <Wind time={time} gusts={gusts}>
        <WavingFlag map={map} pin="left" />
      </Wind>,
      clock,
    )
  const pose = await at(3, 1, 0)
  expectUnlike(pose, await at(3 + 3.2, 1, 1))
  expectSameBytes(pose, await at(() => 3, 1, 50))
  expectAlike(await at(3, 0), await at(3 + 3.2, 0))
  expectAlike(
    pose,
    await stage.shoot(
      <Wind gusts={1}>
        <WavingFlag map={map} pin="left" time={3} />
      </Wind>,
      77,
    ),
  )
})

test('a paused <Wind> holds its flags', async () => {
  const stage = await createStage(whole)
  const scene = (paused) => (
    <Wind paused={paused}>
      <WavingFlag pin="left" />
    </Wind>
  )
  const pose = await stage.shoot(scene(false), 2)
  expectSameBytes(await stage.shoot(scene(true), 9), pose)
})

test('without React, a Weather blows as <Wind> does', async () => {
  const stage = await createStage(whole)
  const [wind, flag] = [
    { strength: 0.6, gusts: 1, time: 3 },
    { map, pin: 'left', phase: 0 },
  ]
  const ref = createRef()
  const expected = await stage.shoot(
    <Wind {...wind}>
      <WavingFlag ref={ref} {...flag} />
    </Wind>,
  )
  const mesh = new ref.current.constructor({ ...flag, weather: new Weather(wind) })
  await stage.render(<primitive object={mesh} />)
  mesh.update({ renderer: stage.gl, seconds: 0 })
  expectSameBytes(stage.frame(), expected)
  const errors = []
  mesh.set({ ...flag, weather: wind, onError: (error) => errors.push(error.message) })
  expect(errors).toEqual(['WavingFlag: weather is an object, but must be a Weather.'])
  mesh.update({ renderer: stage.gl, seconds: 0 })
  expectSameBytes(stage.frame(), expected)
  mesh.dispose()
})

test('neighbours are out of step, and keep their own offsets', async () => {
  const stage = await createStage({ ...oblique, strict: true })
  const refs = [createRef(), createRef(), createRef()]
  const angles = async (...shown) => {
    await stage.shoot(
      <Wind>
        {shown.map((i) => (
          <WavingFlag key={i} ref={refs[i]} pin="left" segments={2} />
        ))}
      </Wind>,
    )
    return shown.map((i) => startAngleOf(refs[i].current))
  }
  const [a, b, c] = await angles(0, 1, 2)
  expect(Math.min(Math.abs(a - b), Math.abs(b - c), Math.abs(a - c))).toBeGreaterThan(1)
  expect(await angles(1, 2)).toEqual([b, c])
})

test('a pole holds its flag to the mast, at the hoist, downwind', async () => {
  const stage = await createStage(poleView)
  const ref = createRef()
  const corners = async (direction, pole) => {
    await stage.shoot(
      <Wind strength={1} gusts={0} direction={direction}>
        <Flagpole height={6} {...pole}>
          <WavingFlag ref={ref} width={2} height={1} segments={1} />
        </Flagpole>
      </Wind>,
    )
    return [0, 1, 2].map((index) => worldVertex(ref.current, index))
  }
  const [hoist, fly] = await corners(0)
  expect(hoist.distanceTo(new THREE.Vector3(0, 6, 0))).toBeLessThan(0.15)
  expect(fly.x).toBeGreaterThan(1.7)
  const [top, , bottom] = await corners(0, { hoist: 0.5 })
  expect(Math.abs((top.y + bottom.y) / 2 - 3)).toBeLessThan(0.2)
  expect((await corners(0, { hoist: 0 }))[2].y).toBeGreaterThan(0)
  for (const turned of [0, 2])
    expect((await corners(Math.PI / 2, { 'rotation-y': turned }))[1].z).toBeLessThan(-1.7)
})

test('a pole suits its flag, and shows with no lights', async () => {
  const stage = await createStage(poleView)
  const [pole, flag] = [createRef(), createRef()]
  const drawn = (width) =>
    stage.shoot(
      <Wind strength={0}>
        <Flagpole ref={pole}>
          <WavingFlag ref={flag} width={width} />
        </Flagpole>
      </Wind>,
    )
  const image = await drawn(3)
  expect(Math.max(...Array.from({ length: 256 }, (_, x) => pixelAt(image, x, 150)[0]))).toBeGreaterThan(120)
  expect(new THREE.Box3().setFromObject(flag.current, true).min.y).toBeGreaterThan(0.5)
  const height = pole.current.mast.scale.y
  await drawn(1.5)
  expect(pole.current.mast.scale.y).toBeCloseTo(height / 2)
})

test('a pole and its flag cast shadows unasked, and leave nothing behind', async () => {
  const stage = await createStage({ ...shadowView, strict: true, fresh: true })
  const shadow = (subject) => stage.shoot(<ShadowScene light="directional">{subject}</ShadowScene>)
  const empty = await shadow(null)
  const before = stage.live
  const mast = covered(await shadow(<Flagpole height={5} position-y={-3} />), empty)
  expect(mast).toBeGreaterThan(100)
  expect(
    covered(
      await shadow(
        <Flagpole height={5} position-y={-3}>
          <WavingFlag width={2} />
        </Flagpole>,
      ),
      empty,
    ),
  ).toBeGreaterThan(mast + 1000)
  await shadow(null)
  expect(stage.live).toMatchObject({ geometries: before.geometries, textures: before.textures })
})

test.each(['mast', 'crossbar', 'none'])(
  'entries are drawn as tilted poles are, with mount %s',
  async (mount) => {
    const stage = await createStage(poleView)
    const cloth = { color: 'orange', width: 1.8, height: 1.2, segments: 24 }
    const flags = [
      { position: [-3.5, 3, 0], rotation: [0, 0, -1.3], wind: 0, phase: 0 },
      { position: [-2, 0, 0], rotation: [0.4, 0, 0], hoist: 0, wind: 0.15, phase: 0.2 },
      { position: [2, 1, 0], rotation: [0.3, 1, 0.5], direction: 0.6, phase: 0.5 },
      { position: [4, 6.5, 0], rotation: [0, 0, 2.8], hoist: 0.7, phase: 0.7 },
    ]
    const inWind = (children) =>
      stage.shoot(
        <Wind strength={0.5} gusts={1} direction={0.3} time={3}>
          {children}
        </Wind>,
      )
    const separate = await inWind(
      flags.map(({ wind, phase, ...pole }, i) => (
        <Flagpole key={i} mount={mount} {...pole}>
          <WavingFlag {...cloth} wind={wind} phase={phase} />
        </Flagpole>
      )),
    )
    // Instanced masts have fewer sides, and so shade a little differently.
    expectAlike(await inWind(<WavingFlags flags={flags} pole mount={mount} {...cloth} />), separate, {
      tolerance: mount === 'none' ? 4 : 40,
    })
  },
)

async function expectEntryAsPole({ wind, pole, placement, x = 0 }) {
  const stage = await createStage(poleView)
  const cloth = { color: 'orange', width: 3, height: 2, segments: 24 }
  const inWind = (children) =>
    stage.shoot(
      <Wind time={3} {...wind}>
        <group position-x={x}>{children}</group>
      </Wind>,
    )
  const separate = await inWind(
    <Flagpole {...placement} {...pole}>
      <WavingFlag {...cloth} phase={0} />
    </Flagpole>,
  )
  const many = await inWind(<WavingFlags flags={[{ phase: 0, ...placement }]} pole {...pole} {...cloth} />)
  expectAlike(many, separate, { tolerance: pole.mount === 'none' ? 4 : 40 })
}

// With the wind exactly along an axis, zeros reach the shader's arctangents, and some have a minus sign.
test.each([
  ['default props', {}, {}],
  ['calm air', { strength: 0 }, { mount: 'none' }],
  ['the wind along −x', { direction: Math.PI }, {}],
  ['local gravity', {}, { gravity: 'local' }],
  ['a crossbar', {}, { mount: 'crossbar' }],
  ['a turned crossbar in calm air', { strength: 0 }, { mount: 'crossbar', direction: 0 }],
])('an upright entry is drawn as a pole is, with %s', (_, wind, pole) =>
  expectEntryAsPole({ wind, pole, x: -2 }),
)

test.each([
  [
    'along the wind, with local gravity',
    { rotation: [0, 0, -Math.PI / 2], position: [-3, 4, 0] },
    { gravity: 'local' },
  ],
  [
    'against the wind, with local gravity',
    { rotation: [0, 0, Math.PI / 2], position: [3, 2, 0] },
    { gravity: 'local' },
  ],
])('an entry is drawn as a pole is: %s', (_, placement, pole) => expectEntryAsPole({ placement, pole }))

test("a mirrored entry's mast looks as any other", async () => {
  const stage = await createStage(poleView)
  // So large that only its foot is in view.
  const mast = (scale) => stage.shoot(<WavingFlags flags={[{ scale }]} pole />)
  expectAlike(await mast([-12, 12, 12]), await mast(12))
})

test('far from the origin, entries feel the gusts that separate poles do', async () => {
  const stage = await createStage(poleView)
  const faraway = new THREE.Vector3(310, 0, -470)
  stage.state.camera.position.add(faraway)
  const cloth = { color: 'orange', width: 3, height: 2, segments: 24 }
  const inWind = (direction, children) =>
    stage.shoot(
      <Wind strength={0.5} gusts={1} direction={direction} time={3}>
        <group position={faraway}>{children}</group>
      </Wind>,
    )
  for (const direction of [0.3, -2.6]) {
    const separate = await inWind(
      direction,
      <Flagpole mount="none">
        <WavingFlag {...cloth} phase={0} />
      </Flagpole>,
    )
    expectAlike(
      await inWind(direction, <WavingFlags flags={[{ phase: 0 }]} pole mount="none" {...cloth} />),
      separate,
    )
  }
})

test.each(['white', 'black', 'red', 'navy'])(
  'a %s flag shows its folds, with none clipped',
  async (color) => {
    const stage = await createStage(whole)
    const { data } = await stage.shoot(<WavingFlag wind={0.8} color={color} segments={48} />)
    const counts = new Map()
    for (let i = 0; i < data.length; i += 4) {
      const brightest = Math.max(data[i], data[i + 1], data[i + 2])
      if (data[i + 3] === 255) counts.set(brightest, (counts.get(brightest) ?? 0) + 1)
    }
    const total = [...counts.values()].reduce((sum, count) => sum + count)
    expect(Math.max(...counts.keys()) - Math.min(...counts.keys())).toBeGreaterThan(20)
    expect(((counts.get(0) ?? 0) + (counts.get(255) ?? 0)) / total).toBeLessThan(0.02)
  },
)

test('translucent cloth with a light behind it is as bright as its share of the lit side', async () => {
  const stage = await createStage(whole)
  const lit = (z, intensity, props) =>
    stage.shoot(
      <>
        <directionalLight position={[0, 0, z]} intensity={intensity} />
        <WavingFlag map={map} amplitude={0} {...props} />
      </>,
    )
  const lambert = <meshLambertMaterial side={THREE.DoubleSide} />
  const fromFront = await lit(5, 1.5, { children: lambert })
  expectAlike(await lit(-5, 3, { children: lambert, translucency: 0.5 }), fromFront)
  expectAlike(await lit(-5, 3, { shading: 'lit', translucency: 0.5 }), fromFront, { tolerance: 8 })
  expectUnlike(await lit(-5, 3, { shading: 'lit' }), fromFront)
})
