import { events } from '@react-three/fiber'
import { createRef } from 'react'
import { QuakeWater, WavingFlag } from 'sinekit'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { covered, pixelAt } from '../support/pixels'
import { createStage, flatView, oblique } from '../support/stage'
import { twinGeometry } from '../twins/flagTwin'

const wave = { mode: 'xy', amplitude: 0.3, segments: [24, 20] }

test('rays hit the wave where it is drawn, with the right uv', async () => {
  const stage = await createStage({ camera: oblique })
  const ref = createRef()
  await stage.render(<WavingFlag ref={ref} {...wave} position={[0.2, 0, 0]} rotation-z={0.2} scale={0.9} />)
  const raycaster = new THREE.Raycaster()
  for (const seconds of [0.3, 1.1]) {
    const image = stage.frame(seconds)
    const twin = new THREE.Mesh(
      twinGeometry({ ...wave, t: seconds * 0.625 }),
      new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }),
    )
    twin.matrixWorld.copy(ref.current.matrixWorld)
    let hits = 0
    for (let y = 3; y < 192; y += 11) {
      for (let x = 3; x < 256; x += 11) {
        raycaster.setFromCamera({ x: (x + 0.5) / 128 - 1, y: 1 - (y + 0.5) / 96 }, stage.state.camera)
        const [[hit], [expected]] = [raycaster.intersectObject(ref.current), raycaster.intersectObject(twin)]
        expect([!!hit, !!hit]).toEqual([!!expected, pixelAt(image, x, y)[3] > 0])
        if (!hit) continue
        hits++
        expect(hit.point.distanceTo(expected.point)).toBeLessThan(1e-4)
        expect(hit.uv.distanceTo(expected.uv)).toBeLessThan(1e-4)
        expect(hit.normal.dot(expected.normal)).toBeGreaterThan(0.8)
      }
    }
    expect(hits).toBeGreaterThan(80)
  }
})

test('getVertexPosition is where the vertex is drawn now', async () => {
  const stage = await createStage()
  const ref = createRef()
  await stage.shoot(<WavingFlag ref={ref} {...wave} pin="top" />, 2)
  const { position } = twinGeometry({ ...wave, pin: 'top', t: 1.25 }).attributes
  for (let i = 0; i < position.count; i++) {
    const expected = new THREE.Vector3().fromBufferAttribute(position, i)
    expect(ref.current.getVertexPosition(i, new THREE.Vector3()).distanceTo(expected)).toBeLessThan(1e-5)
  }
})

test('frames without a ray leave the vertices alone', async () => {
  const stage = await createStage()
  const ref = createRef()
  await stage.shoot(<WavingFlag ref={ref} />)
  const { position } = ref.current.geometry.attributes
  const [version, array] = [position.version, position.array.slice()]
  for (const seconds of [0.2, 0.4, 0.6]) stage.advance(seconds)
  expect(position.version).toBe(version)
  expect(position.array.every((value, i) => value === array[i])).toBe(true)
})

test.each([
  ['flag', WavingFlag, { width: 4, height: 2 }],
  ['water', QuakeWater, { width: 4, height: 2 }],
])('pointer events reach the %s', async (_, Effect, props) => {
  const stage = await createStage({ ...flatView, events })
  stage.state.events.connect(stage.canvas)
  const onPointerDown = vi.fn()
  await stage.shoot(<Effect {...props} onPointerDown={onPointerDown} />)
  stage.press(64, 64)
  stage.press(64, 10)
  expect(onPointerDown).toHaveBeenCalledOnce()
  expect(onPointerDown.mock.calls[0][0].uv.distanceTo(new THREE.Vector2(0.25, 0.75))).toBeLessThan(0.01)
})

test('a flag with only a crest in view is drawn', async () => {
  const stage = await createStage({
    orthographic: true,
    camera: { position: [0, 5, 3.4], rotation: [-Math.PI / 2, 0, 0], zoom: 64 },
  })
  const ref = createRef()
  expect(
    covered(await stage.shoot(<WavingFlag ref={ref} width={1} amplitude={1.5} mode="xy" />)),
  ).toBeGreaterThan(100)
  ref.current.geometry.computeBoundingBox()
  expect(new THREE.Box3().setFromObject(ref.current).max.z).toBeGreaterThanOrEqual(3)
})
