import { createRef } from 'react'
import { WavingFlag, WavingFlags, Wind } from 'sinekit'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { shuffledField } from '../support/fields'
import { hiddenFlagCount } from '../support/internals'
import { startMeter } from '../support/meter'
import { BLUE, paint, RED } from '../support/pictures'
import { covered, expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, flatView, nodeRenderer } from '../support/stage'

const field = shuffledField(10_400)
const cloth = { width: 1.5, segments: 1, time: 0.3 }
const small = { width: 96, height: 64 }
const fromAbove = { position: [0, 6, 4], fov: 50, far: 30 }

/** Returns a function that tells how many bytes of float textures have been sent since it was last called. */
function countUploads() {
  const spent = startMeter()
  return () => spent().floatBytes
}

test('turning the wind uploads nothing', async () => {
  const stage = await createStage({ ...small, camera: fromAbove })
  const uploaded = countUploads()
  const flags = shuffledField(100)
  const show = (direction) =>
    stage.shoot(
      <Wind direction={direction} strength={0.8}>
        <WavingFlags {...cloth} flags={flags} pole />
      </Wind>,
    )
  const before = await show(0)
  expect(uploaded()).toBeGreaterThan(100 * 64)
  expectUnlike(await show(2), before)
  expect(uploaded()).toBe(0)
})

test('a new list uploads only what changed, and a still camera nothing', async () => {
  const stage = await createStage({ ...small, camera: fromAbove })
  const uploaded = countUploads()
  const ref = createRef()
  const [red, blue] = [RED, BLUE].map((color) => paint(4, 3, () => color))
  let flags = field.map((entry, i) => ({ ...entry, map: i % 2 ? red : blue }))
  async function change(changes) {
    flags = [...flags]
    for (const i in changes) flags[i] = { ...flags[i], ...changes[i] }
    await stage.shoot(<WavingFlags ref={ref} {...cloth} flags={flags} />)
    stage.advance()
    return uploaded()
  }
  await change({})
  await stage.until(() => expect(hiddenFlagCount(ref.current)).toBe(0))
  await change({})

  expect(await change({})).toBe(0)
  // A change sends the 256th of the list that holds it.
  const layer = Math.ceil(flags.length / 256) * 112
  expect(await change({ 7: { scale: 0.5 } })).toBe(layer)
  expect(await change({ 7: { color: 'red' }, 10_300: { color: 'gold' } })).toBe(2 * layer)
  expect(await change({ 7: { map: blue } })).toBe(layer)
})

test('a culled list draws what an unculled one does, with shadows from off screen, even as the camera jumps', async () => {
  const stage = await createStage({ ...small, camera: fromAbove, shadows: 'percentage' })
  const { camera } = stage.state
  const ref = createRef()
  // It hangs far from the view, between the low sun and the ground.
  const flags = [...field, { position: [0, 38, -40], scale: 2 }]
  const scene = (props) => (
    <>
      <directionalLight
        position={[0, 50, -50]}
        castShadow
        shadow-mapSize={[128, 128]}
        shadow-camera-far={80}
      />
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[300, 300]} />
        <meshLambertMaterial />
      </mesh>
      <WavingFlags ref={ref} {...cloth} flags={flags} pole {...props} />
    </>
  )
  const triangles = () => stage.gl.info.render.triangles
  const here = await stage.shoot(scene({ frustumCulled: false }))
  const [allTriangles, allCalls] = [triangles(), stage.drawCalls]
  camera.position.x = 70
  const there = stage.frame()

  await stage.shoot(scene({ frustumCulled: true }))
  expectSameBytes(stage.frame(), there)
  expect(triangles()).toBeLessThan(allTriangles / 4)
  expect(stage.drawCalls).toBe(allCalls)
  // With no update in between, as for a mirror or a cube camera.
  camera.position.x = 0
  stage.gl.render(stage.scene, camera)
  expectSameBytes(stage.read(), here)
  stage.advance()
  expectSameBytes(stage.frame(), here)
  expect(triangles()).toBeLessThan(allTriangles / 4)
  expect(ref.current.count).toBe(flags.length)

  ref.current.setMatrixAt(field.length, new THREE.Matrix4().setPosition(50, 38, -40))
  expect(stage.frame().data, 'the far flag had cast a shadow').not.toEqual(here.data)
})

test('two cameras each get their own part, on a given material, and then upload nothing', async () => {
  const stage = await createStage({ ...small, camera: fromAbove })
  const other = stage.state.camera.clone().translateX(-60)
  const ref = createRef()
  const onBeforeRender = vi.fn()
  function drawBoth() {
    const first = stage.frame()
    stage.gl.render(stage.scene, other)
    return [first, stage.read()]
  }
  await stage.render(
    <WavingFlags ref={ref} {...cloth} flags={field} frustumCulled={false} onBeforeRender={onBeforeRender}>
      <meshBasicMaterial />
    </WavingFlags>,
  )
  const expected = drawBoth()
  expect(covered(expected[1])).toBeGreaterThan(0)
  ref.current.frustumCulled = true
  drawBoth()
  drawBoth()

  const uploaded = countUploads()
  onBeforeRender.mockClear()
  drawBoth().forEach((image, i) => expectSameBytes(image, expected[i]))
  expect(stage.gl.info.render.triangles).toBeLessThan(field.length)
  expect(onBeforeRender).toHaveBeenCalledTimes(2)
  expect(uploaded()).toBe(0)
})

test("a snapshot has a given material's colour, and the shape of an unevenly scaled entry on a turned pole", async () => {
  const stage = await createStage({ camera: { position: [0, 1, 4.5] } })
  const ref = createRef()
  const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })
  const flags = [
    { scale: [3, 1, 0.5], position: [-2, -2, 0] },
    { color: 'blue', position: [-3, -3, 0] },
  ]
  const props = { ref, flags, material, width: 1.5, time: 0.3, color: 'red', pole: true }
  await stage.shoot(
    <Wind strength={1} direction={0.8} time={0}>
      <WavingFlags {...props} />
    </Wind>,
  )
  await stage.until(() => expect(hiddenFlagCount(ref.current)).toBe(0))
  // A snapshot's masts are lit, so only the cloth is compared.
  const snapshot = ref.current.snapshot()
  for (const child of [...ref.current.children, ...snapshot.children])
    child.visible = child.name.startsWith('flag ')
  expectAlike(stage.frame(), await stage.shoot(<primitive object={snapshot} />))
})

test('a list is drawn with an endless far plane', async () => {
  const stage = await createStage({ camera: { position: [0, 0, 5], far: Number.MAX_SAFE_INTEGER } })
  expect(covered(await stage.shoot(<WavingFlags flags={[{}]} />))).toBeGreaterThan(1000)
})

test('cloth that hangs far below an unevenly scaled entry is drawn, and is hit by rays', async () => {
  const stage = await createStage({ ...flatView, camera: { position: [2, -5, 5], zoom: 128 } })
  stage.state.camera.rotation.set(0, 0, 0)
  const ref = createRef()
  const props = { ref, flags: [{ phase: 0 }], width: 1, anchor: 'pin', wind: 0, time: 0, scale: [6, 1, 1] }
  const whole = await stage.shoot(<WavingFlags {...props} frustumCulled={false} />)
  expectAlike(await stage.shoot(<WavingFlags {...props} frustumCulled />), whole)
  const rayAt = (x) => new THREE.Raycaster(new THREE.Vector3(x, -5, 5), new THREE.Vector3(0, 0, -1))
  expect([1.6, 1.8, 2, 2.2, 2.4].flatMap((x) => rayAt(x).intersectObject(ref.current))).not.toEqual([])
})

test('entries all round a point light each cast a shadow, and then make no textures', async () => {
  const stage = await createStage({ camera: { position: [0, 9, 0.1] }, shadows: 'percentage' })
  const places = [0, 1, 2, 3, 4, 5].map((i) => ({
    position: [2 * Math.sin(i + 0.3), 0.8, 2 * Math.cos(i + 0.3)],
    rotation: [0, i + 0.3, 0],
    phase: 0,
  }))
  const props = { width: 1, color: 'red', time: 0, castShadow: true }
  const scene = (flags) => (
    <>
      <pointLight position-y={1.6} intensity={90} castShadow shadow-mapSize={[256, 256]} />
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[20, 20]} />
        <meshLambertMaterial />
      </mesh>
      {flags}
    </>
  )
  const separate = await stage.shoot(
    scene(places.map((place, i) => <WavingFlag key={i} {...props} {...place} />)),
  )
  expectAlike(await stage.shoot(scene(<WavingFlags flags={places} {...props} />)), separate, {
    tolerance: 24,
  })
  const spent = startMeter()
  stage.advance()
  expect(spent()).toMatchObject({ textures: 0, floatBytes: 0 })
})

// A node material has no functions that read attributes by name.
if (!nodeRenderer)
  test("any function of the user's vertex shader sees an entry's uv and instanceMatrix", async () => {
    const stage = await createStage(flatView)
    const shoot = (helpers, body) => {
      const material = new THREE.ShaderMaterial({
        vertexShader: `varying vec2 vUv; ${helpers} void main() { ${body} }`,
        fragmentShader: 'varying vec2 vUv; void main() { gl_FragColor = vec4(vUv, 0, 1); }',
      })
      return stage.shoot(
        <WavingFlags flags={[{ position: [1, 0, 0], phase: 0 }]} time={0} material={material} />,
      )
    }
    const place = (point) =>
      `vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(${point}, 1);`
    expectAlike(
      await shoot(`void place(vec3 at) { ${place('at')} }`, 'place(position);'),
      await shoot('', place('position')),
    )
  })
