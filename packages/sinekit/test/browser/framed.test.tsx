import { CameraControls, OrbitControls, View } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { ClothFlag, Flagpole, Framed, QuakeWater, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { describe, expect, test } from 'vitest'
import { noise } from '../support/pictures'
import { expectAlike, extent } from '../support/pixels'
import { createStage } from '../support/stage'

function Spinning() {
  const mesh = useRef(null)
  useFrame(({ clock }) => (mesh.current.rotation.z = clock.elapsedTime))
  return (
    <mesh ref={mesh}>
      <planeGeometry args={[4, 1]} />
    </mesh>
  )
}

const row = [-4, 0, 4].map((x) => ({ position: [x, 0, 0] }))
const subjects = {
  'the book’s flag': <WavingFlag position={[20, -7, 3]} />,
  'a flag in gusts': (
    <Wind>
      <WavingFlag pin="left" />
    </Wind>
  ),
  'a banner': <WavingFlag pin="top" wind={0.3} width={5} height={2.5} />,
  'a flag on a pole, and a pond': (
    <Wind>
      <Flagpole>
        <WavingFlag />
      </Flagpole>
      <QuakeWater rotation-x={-1.3} />
    </Wind>
  ),
  'a list on poles': (
    <Wind>
      <WavingFlags flags={row} pole />
    </Wind>
  ),
  'a cloth flag': <ClothFlag />,
  'a cloth banner': <ClothFlag pin="top" wind={0.3} width={5} height={2.5} />,
  'cloth in a calm': <ClothFlag wind={0} />,
  'a tiny flag': <WavingFlag width={0.01} />,
  'a huge flag': <WavingFlag width={3000} />,
}

/** What is drawn over some seconds: the share of the tighter side that it fills, its least gap, and the camera's places. */
function watch(stage, seconds = 12, step = 0.2) {
  const { width, height } = stage.read()
  let [left, top, right, bottom] = [width, height, 0, 0]
  const places = new Set()
  const start = stage.state.clock.elapsedTime
  for (let time = 0; time <= seconds; time += step) {
    const box = extent(stage.frame(start + time))
    ;[left, top] = [Math.min(left, box.left), Math.min(top, box.top)]
    ;[right, bottom] = [Math.max(right, box.left + box.width), Math.max(bottom, box.top + box.height)]
    places.add(`${stage.state.camera.position.toArray()} ${stage.state.camera.zoom}`)
  }
  const fill = Math.max((right - left) / width, (bottom - top) / height)
  return { fill, gap: Math.min(left, top, width - right, height - bottom), places: places.size }
}

function expectFramed(stage, ...timing) {
  const { fill, gap, places } = watch(stage, ...timing)
  expect(fill).toBeGreaterThanOrEqual(0.8)
  expect(gap).toBeGreaterThan(0)
  expect(places).toBe(1)
}

describe.each([
  ['wide', { width: 240, height: 100 }],
  ['tall, orthographic', { width: 100, height: 200, orthographic: true }],
  ['tall', { width: 100, height: 200 }],
])('in a %s view', (_, view) => {
  test.each(Object.entries(subjects))(
    '%s is whole and large, and the camera holds still',
    async (_, subject) => {
      const stage = await createStage(view)
      await stage.render(<Framed>{subject}</Framed>)
      expectFramed(stage)
    },
  )
})

test('it follows a new picture, a move and a resize, in the first frame', async () => {
  const stage = await createStage()
  for (const props of [
    { map: noise(64, 8) },
    { map: noise(8, 64) },
    { map: noise(8, 64), position: [9, 9, 9] },
  ]) {
    await stage.render(
      <Framed from={[-1, 0.3, 3]}>
        <WavingFlag {...props} />
      </Framed>,
    )
    expectFramed(stage, 1.6)
  }
  await stage.configure({ size: { width: 20, height: 400, top: 0, left: 0 } })
  const { width, left } = extent(stage.frame())
  expect([width / 256 > 0.6, left > 0, left + width < 256]).toEqual([true, true, true])
})

test('a deep scene is in the middle of the picture', async () => {
  const stage = await createStage({ width: 320, height: 120 })
  const street = [0, -20, -40, -60].flatMap((z) => [-3, 3].map((x) => ({ position: [x, 0, z] })))
  const image = await stage.shoot(
    <Framed from={[0.02, 0, 1]} fov={42}>
      <WavingFlags flags={street} pole />
    </Framed>,
  )
  const { left, top, width, height } = extent(image)
  expect([left + width / 2, top + height / 2]).toEqual([expect.closeTo(160, -1), expect.closeTo(60, -1)])
  expect(Math.max(width / 320, height / 120)).toBeGreaterThan(0.8)
})

test('one inside another takes over, and what is hidden does not count', async () => {
  const stage = await createStage()
  await stage.render(
    <Framed>
      <Framed>
        <WavingFlag />
        <WavingFlag position-x={9} visible={false} />
      </Framed>
      <WavingFlag position-x={50} />
    </Framed>,
  )
  expectFramed(stage, 1.6)
})

test('it follows two children that take turns to be visible', async () => {
  const stage = await createStage()
  for (const shown of [0, 1, 0]) {
    const flags = [0, 1].map((i) => <WavingFlag key={i} position-x={20 * i} visible={i === shown} />)
    await stage.shoot(<Framed>{flags}</Framed>)
    expectFramed(stage, 1.6)
  }
})

test('what keeps moving gets room for all its way', async () => {
  const stage = await createStage()
  await stage.render(
    <Framed>
      <Spinning />
    </Framed>,
  )
  expect(watch(stage, 7, 0.1).gap).toBeGreaterThan(0)
  const before = stage.state.camera.position.clone()
  expect(watch(stage, 7, 0.1).fill).toBeGreaterThan(0.8)
  expect(stage.state.camera.position.distanceTo(before)).toBeLessThan(0.05)
})

test.each([
  [
    'OrbitControls',
    <OrbitControls makeDefault enableDamping={false} />,
    (controls) => controls.setAzimuthalAngle(1),
  ],
  ['CameraControls', <CameraControls makeDefault />, (controls) => controls.rotateAzimuthTo(1)],
])('%s turn about its middle, and a new size keeps their turn', async (_, controls, turn) => {
  const stage = await createStage()
  const scene = (width) => (
    <>
      <Framed>
        <WavingFlag width={width} position={[10, 5, 0]} />
      </Framed>
      {controls}
    </>
  )
  await stage.shoot(scene(3))
  expect(watch(stage, 1.6)).toMatchObject({ fill: expect.closeTo(0.9, 1) })
  turn(stage.state.controls)
  watch(stage, 0.4)
  await stage.shoot(scene(9))
  const { fill, gap } = watch(stage, 1.6)
  const { x, z } = stage.state.camera.position
  expect([fill > 0.8, gap > 0, Math.atan2(x - 10, z)]).toEqual([true, true, expect.closeTo(1, 1)])
})

test('each of drei’s Views is framed on its own', async () => {
  const stage = await createStage()
  const tracks = [0, 128].map((left) => ({
    current: Object.assign(document.createElement('div'), {
      getBoundingClientRect: () => new DOMRect(left, 0, 128, 192),
    }),
  }))
  const views = tracks.map((track, i) => (
    <View key={i} track={track}>
      <Framed>
        <WavingFlag width={[1, 50][i]} position-y={9 * i} time={0} />
      </Framed>
    </View>
  ))
  await stage.render(views)
  await stage.shoot(views)
  stage.gl.clear()
  const { data, width } = stage.frame()
  for (const half of [0, 1]) {
    const box = extent({
      width,
      data: data.map((byte, i) => (Math.floor(((i >> 2) % width) / 128) === half ? byte : 0)),
    })
    expect(box.width / 128).toBeCloseTo(0.9, 1)
    expect(box.top + box.height / 2).toBeCloseTo(96, -1)
  }

  const alone = await createStage({ width: 128, height: 192 })
  const leftHalf = { data: data.filter((_, i) => (i >> 2) % width < 128) }
  expectAlike(
    leftHalf,
    await alone.shoot(
      <Framed>
        <WavingFlag width={1} time={0} />
      </Framed>,
    ),
  )
})
