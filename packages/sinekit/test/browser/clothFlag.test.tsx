import { events } from '@react-three/fiber'
import { createRef } from 'react'
import { ClothFlag, Flagpole } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { lightings, ShadowScene, shadowView } from '../support/lights'
import { plaid, stockTexture } from '../support/pictures'
import { expectAlike, expectSameBytes, expectUnlike, extent, pixelAt } from '../support/pixels'
import { createStage } from '../support/stage'
import { TwinFlag } from '../twins/flagTwin'

const map = plaid()
const whole = { camera: { position: [0, 0, 5], rotation: [0, 0, 0], fov: 60 } }
const cloth = { map, width: 3, height: 2, wind: 0.6 }

/** A plain grid with the vertices that the CPU gives, and normals from its own triangles. */
function twinOf(flag) {
  const geometry = flag.geometry.clone()
  const { position } = geometry.attributes
  for (let i = 0; i < position.count; i++)
    position.setXYZ(i, ...flag.getVertexPosition(i, new THREE.Vector3()))
  geometry.computeVertexNormals()
  return geometry
}

const lights = (
  <>
    {lightings.directional}
    {lightings.hemisphere}
  </>
)

test.each([
  ['its own lit material', { shading: 'lit' }],
  ["the user's material", { children: <meshStandardMaterial side={THREE.DoubleSide} /> }],
])('with %s it draws as a stock mesh of its vertices, and as its snapshot', async (_, props) => {
  const stage = await createStage(whole)
  const ref = createRef()
  const drawn = await stage.shoot(
    <>
      {lights}
      <ClothFlag ref={ref} {...cloth} {...props} />
    </>,
  )
  const twins = [
    <TwinFlag geometry={twinOf(ref.current)} material={{ map: stockTexture(map) }} lit />,
    <primitive object={ref.current.snapshot()} />,
  ]
  for (const twin of twins) {
    const expected = await stage.shoot(
      <>
        {lights}
        {twin}
      </>,
    )
    expectAlike(drawn, expected, { tolerance: 12 })
  }
})

test('its shadow, rays and bounds follow it as it moves', async () => {
  const stage = await createStage(shadowView)
  const ref = createRef()
  const shadow = (subject, seconds) =>
    stage.shoot(<ShadowScene light="directional">{subject}</ShadowScene>, seconds)
  const empty = await shadow(null)
  // With `segments`, a small shadow map gets all of the twin's triangles too.
  const subject = <ClothFlag ref={ref} {...cloth} segments={[48, 32]} castShadow />
  await shadow(subject, 0)
  const cast = await shadow(subject, 0.1)
  const geometry = twinOf(ref.current)

  const twin = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }))
  twin.matrixWorld.copy(ref.current.matrixWorld)
  const target = twin.localToWorld(ref.current.getVertexPosition(1000, new THREE.Vector3())).addScalar(0.01)
  const raycaster = new THREE.Raycaster(target.clone().setZ(9), new THREE.Vector3(0, 0, -1))
  expect(raycaster.intersectObject(ref.current)[0].distance).toBeCloseTo(
    raycaster.intersectObject(twin)[0].distance,
    4,
  )
  geometry.computeBoundingBox()
  expect(ref.current.boundingBox.clone().expandByScalar(1e-5).containsBox(geometry.boundingBox)).toBe(true)

  expectAlike(cast, await shadow(<TwinFlag geometry={geometry} castShadow />), { empty })
})

test('the same frames give the same picture, on a pole too', async () => {
  const play = async (frames) => {
    const stage = await createStage(whole)
    await stage.shoot(
      <Flagpole position={[-1.5, -3.5, 0]}>
        <ClothFlag {...cloth} />
      </Flagpole>,
      0,
    )
    for (let i = 1; i <= frames; i++) stage.advance(i / 10)
    return stage.frame()
  }
  const first = await play(4)
  expectSameBytes(await play(4), first)
  expectUnlike(await play(1), first)
})

test('out of view it stands still, and goes on when it is seen again', async () => {
  const stage = await createStage(whole)
  const ref = createRef()
  await stage.shoot(<ClothFlag ref={ref} {...cloth} position-x={50} />, 0)
  const cornerAfter = (...times) => {
    for (const seconds of times) stage.advance(seconds)
    return ref.current.getVertexPosition(72, new THREE.Vector3())
  }
  const still = cornerAfter(0.1)
  expect(cornerAfter(0.2, 0.3)).toEqual(still)
  ref.current.position.x = 0
  expect(cornerAfter(0.4, 0.5, 0.6)).not.toEqual(still)
})

test('it frees its textures and grids, through a change of segments too', async () => {
  const stage = await createStage({ ...whole, fresh: true })
  const liveAfter = async (...segments) => {
    for (const each of segments) await stage.shoot(<ClothFlag {...cloth} segments={each} />)
    const mounted = stage.live
    await stage.shoot(null)
    expect(stage.live.textures).toBeLessThan(mounted.textures)
    return [stage.live.textures, stage.live.geometries]
  }
  const once = await liveAfter(4)
  expect(await liveAfter(5, 6, 7)).toEqual(once)
})

test.each(['mouse', 'touch'])('with interactive, a %s brushes and drags it', async (pointerType) => {
  const stage = await createStage(whole)
  const ref = createRef()
  const banner = (interactive) => (
    <ClothFlag ref={ref} {...cloth} wind={0} pin="top" interactive={interactive} />
  )
  const hanging = await stage.shoot(banner(false), 0)
  const { canvas } = stage
  const controls = { enabled: true }
  stage.state.set({ controls })

  let seconds = 0
  const wait = (frames) => Array.from({ length: frames }, () => stage.advance((seconds += 0.1)))
  const send = (type, x, y) => {
    const { left, top, width, height } = canvas.getBoundingClientRect()
    const place = { clientX: left + (x * width) / 256, clientY: top + (y * height) / 192 }
    canvas.dispatchEvent(new PointerEvent(type, { pointerType, bubbles: true, ...place }))
  }
  const stroke = () => {
    for (const x of [100, 120, 140, 160]) send('pointermove', x, 115)
    wait(1)
    return stage.frame()
  }
  expectSameBytes(stroke(), hanging)
  await stage.shoot(banner(true), seconds)
  expect(canvas.style.touchAction).toBe('pan-y pinch-zoom')
  expectUnlike(stroke(), hanging)

  wait(10)
  expect(pixelAt(stage.frame(), 160, 118)[3]).toBeGreaterThan(0)
  send('pointerdown', 170, 122)
  send('pointermove', 90, 80)
  wait(5)
  expect([controls.enabled, pixelAt(stage.frame(), 160, 118)[3]]).toEqual([false, 0])
  send('pointercancel', 90, 80)
  wait(25)
  expect(controls.enabled).toBe(true)
  expect(pixelAt(stage.frame(), 128, 118)[3]).toBeGreaterThan(0)

  await stage.shoot(null)
  expect(canvas.style.touchAction).toBe('')
})

test('an element that takes the events in place of the canvas leaves sideways touches to the cloth', async () => {
  const stage = await createStage(whole)
  const source = document.createElement('div')
  stage.state.setEvents({ connected: source })
  await stage.shoot(<ClothFlag {...cloth} interactive />)
  expect(source.style.touchAction).toBe('pan-y pinch-zoom')
  stage.state.setEvents({ connected: document })
  await stage.shoot(<ClothFlag {...cloth} interactive />)
  expect([source.style.touchAction, stage.canvas.style.touchAction]).toEqual(['', 'pan-y pinch-zoom'])
})

describe('the pointer takes the cloth where it is seen', () => {
  /** Whether a press at each pixel would start a drag. */
  function grabsAt({ canvas, state }, ...pixels) {
    const controls = { enabled: true }
    state.set({ controls })
    const { left, top, width, height } = canvas.getBoundingClientRect()
    return pixels.map(([x, y]) => {
      const place = { clientX: left + (x * width) / 256, clientY: top + (y * height) / 192, bubbles: true }
      canvas.dispatchEvent(new PointerEvent('pointerdown', place))
      const isDragging = !controls.enabled
      canvas.dispatchEvent(new PointerEvent('pointerup', place))
      return isDragging
    })
  }
  function expectGrabsWhatIsDrawn(stage, image) {
    const { left, top, width, height } = extent(image)
    const [x, y] = [left + width / 2, top + height / 2]
    const around = [
      [x, y],
      [x - width, y],
      [x + width, y],
      [x, y - height],
      [x, y + height],
    ]
    expect(grabsAt(stage, ...around)).toEqual([true, false, false, false, false])
  }
  const banner = {
    ...cloth,
    width: 1.2,
    height: 0.8,
    wind: 0,
    pin: 'top',
    position: [2, 1.5, 0],
    interactive: true,
  }

  test('in a worker, where plain copies of the events reach fiber first', async () => {
    const stage = await createStage({ ...whole, events, fresh: true })
    const { canvas, state } = stage
    // As @react-three/offscreen has it: one emitter, which knows no options.
    const listeners = new Set()
    Object.defineProperties(canvas, {
      ownerDocument: { value: canvas },
      addEventListener: { value: (type, listener) => listeners.add({ type, listener }) },
      removeEventListener: {
        value: (type, listener) =>
          listeners.forEach((one) => one.listener === listener && listeners.delete(one)),
      },
    })
    const send = (type, offsetX, offsetY) =>
      listeners.forEach(
        (one) => one.type === type && one.listener({ pointerId: 1, button: 0, offsetX, offsetY }),
      )
    state.events.connect(canvas)
    const fibers = listeners.size

    const before = extent(await stage.shoot(<ClothFlag {...banner} />, 0))
    stage.frame(0.02)
    const [x, y] = [before.left + 4, before.top + before.height - 3]
    send('pointerdown', x, y)
    send('pointermove', x - 60, y - 20)
    for (let i = 2; i < 20; i++) stage.advance(i / 50)
    expect(extent(stage.frame()).left).toBeLessThan(before.left - 5)
    await stage.render(null)
    expect(listeners.size).toBe(fibers)
  })

  test('when it casts and takes shadows, with no camera named', async () => {
    const stage = await createStage({ ...whole, shadows: 'percentage' })
    const ref = createRef()
    await stage.render(
      <>
        <directionalLight position={[-4, 3, 1]} castShadow shadow-mapSize={[64, 64]} />
        <ClothFlag ref={ref} {...banner} shading="lit" castShadow receiveShadow />
      </>,
    )
    ref.current.eventCamera = undefined
    expectGrabsWhatIsDrawn(stage, stage.frame())
  })

  test('when another camera draws it last, as for a minimap', async () => {
    const stage = await createStage(whole)
    const image = await stage.shoot(<ClothFlag {...banner} />)
    stage.gl.render(stage.scene, stage.state.camera.clone().translateX(3))
    expectGrabsWhatIsDrawn(stage, image)
  })

  test("in a viewport, as drei's <View> sets one", async () => {
    const stage = await createStage(whole)
    await stage.render(<ClothFlag {...banner} />)
    stage.gl.setViewport(16, 12, 128, 96)
    const image = stage.frame()
    stage.gl.setViewport(0, 0, 256, 192)
    expectGrabsWhatIsDrawn(stage, image)
  })

  test('unless an object in front stops the event', async () => {
    const stage = await createStage({ ...whole, events })
    stage.state.events.connect(stage.canvas)
    const stop = (event) => event.stopPropagation()
    const grabsWith = async (z, onPointerDown) => {
      await stage.shoot(
        <>
          <ClothFlag {...banner} position={[0, 0, 0]} onPointerDown={stop} />
          <mesh position-z={z} onPointerDown={onPointerDown}>
            <planeGeometry args={[9, 9]} />
          </mesh>
        </>,
      )
      return grabsAt(stage, [128, 96])[0]
    }
    expect([await grabsWith(1, stop), await grabsWith(1, () => {}), await grabsWith(-1, stop)]).toEqual([
      false,
      true,
      true,
    ])
  })

  test('and not past the edge of the canvas', async () => {
    const stage = await createStage(whole)
    await stage.shoot(<ClothFlag {...banner} position={[3.85, 0, 0]} />)
    expect(grabsAt(stage, [248, 96], [264, 96])).toEqual([true, false])
  })
})
