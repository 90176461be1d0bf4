import { Instance, Instances, Line, View } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { Bloom, EffectComposer } from '@react-three/postprocessing'
import fc from 'fast-check'
import { createRef, useRef } from 'react'
import { QuakeWater, Underwater, useLiquids } from 'sinekit'
import { UnderwaterPass } from 'sinekit/core'
import { UnderwaterEffect } from 'sinekit/postprocessing'
import { Box3, DataTexture, HalfFloatType, NoToneMapping, SRGBColorSpace, Vector3, REVISION } from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { noise } from '../support/pictures'
import { expectColor, expectSameBytes, expectUnlike, pixelAt } from '../support/pixels'
import { createStage, loseAndRestore, nextFrames, nodeRenderer, target } from '../support/stage'
import { underwaterTwin } from '../twins/underwaterTwin'

const texels = noise(512, 256)
const speckles = Object.assign(new DataTexture(texels.data, 512, 256), { colorSpace: SRGBColorSpace })
speckles.needsUpdate = true

/** Neighbouring pixels all differ, so a read that is one off shows. */
const backdrop = <primitive object={speckles} attach="background" />
const still = { time: 0, phase: 0.3, tintOpacity: 0 }
const tinted = { ...still, tint: '#2060c0', tintOpacity: 0.4 }
const tintedTwin = { t: 0.3, tint: [0x20, 0x60, 0xc0], tintOpacity: 0.4 }

const withBackdrop = (element) => (
  <>
    {backdrop}
    {element}
  </>
)

/** The canvas at its own size, premultiplied as the renderer holds it. */
function read({ canvas }) {
  const { width, height } = canvas
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  context.drawImage(canvas, 0, 0)
  const { data } = context.getImageData(0, 0, width, height)
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < 255) for (let c = i; c < i + 3; c++) data[c] *= data[i + 3] / 255
  }
  return { data, width, height }
}

function draw(stage) {
  stage.advance()
  return read(stage)
}

function expectWithin({ data: a }, { data: b }, tolerance) {
  expect(a.length).toBe(b.length)
  const largest = a.reduce((most, byte, i) => Math.max(most, Math.abs(byte - b[i])), 0)
  expect(largest, 'largest difference of a byte').toBeLessThanOrEqual(tolerance)
}

async function dive(props, config) {
  const stage = await createStage(config)
  const ref = createRef()
  const dry = await stage.shoot(withBackdrop())
  await stage.render(withBackdrop(<Underwater ref={ref} {...props} />))
  return { stage, dry, pass: ref.current }
}

test('at 320 × 200 it equals the formula on all 128 steps', async () => {
  const { stage, dry, pass } = await dive(still, { width: 320, height: 200 })
  for (let step = 0; step < 128; step++) {
    pass.phase = step / 128
    expectSameBytes(stage.frame(), underwaterTwin(dry, { t: step / 128 }))
  }
})

test('it equals the formula through resizes, at any dpr, amplitude and moment', async () => {
  const { stage, pass } = await dive(still)
  const whole = (min, max) => fc.noBias(fc.integer({ min, max }))
  const seeded = fc.tuple(
    whole(1, 300),
    whole(1, 200),
    fc.constantFrom(1, 1.25, 2),
    whole(1, 200).map((n) => n / 10),
    whole(0, 999).map((n) => n / 1000),
  )
  const extremes = [
    [1, 1, 1, 3, 0],
    [64, 90, 1, 100, 0.5],
    [40, 2160, 1, 3, 0.77],
    [3840, 20, 1, 3, 0.1],
  ]
  for (const [width, height, dpr, amplitude, t] of [
    ...fc.sample(seeded, { seed: 16, numRuns: 8 }),
    ...extremes,
  ]) {
    await stage.configure({ size: { width, height, top: 0, left: 0 }, dpr })
    pass.active = false
    const dry = draw(stage)
    expect(dry.height).toBe(Math.floor(height * dpr))
    Object.assign(pass, { active: true, amplitude, phase: t })
    expectSameBytes(draw(stage), underwaterTwin(dry, { t, amplitude }))
  }
})

test('it runs on the canvas’s clock, and moves in every frame at 60 a second', async () => {
  const { stage, dry } = await dive({ tintOpacity: 0 })
  expectSameBytes(stage.frame(2), underwaterTwin(dry, { t: (2 * 20) / 128 }))
  const frames = [1, 2, 3, 4].map((i) => stage.frame(2 + i / 60).data.join())
  expect(new Set(frames).size).toBe(4)
})

test('antialiasing, tone mapping and a clear canvas stay as they are, and the tint covers all', async () => {
  const stage = await createStage({ gl: { antialias: true }, flat: false })
  const ref = createRef()
  await stage.render(
    <>
      <mesh rotation-z={0.4}>
        <planeGeometry args={[5, 4]} />
        <meshBasicMaterial color={[3, 0.8, 0.2]} />
      </mesh>
      <Underwater ref={ref} {...still} active={false} />
    </>,
  )
  const dry = draw(stage)
  expect(dry.data.some((byte, i) => i % 4 === 3 && byte > 0 && byte < 255)).toBe(true)
  ref.current.active = true
  expectSameBytes(draw(stage), underwaterTwin(dry, { t: 0.3 }))
  ref.current.set(tinted)
  expectWithin(draw(stage), underwaterTwin(dry, tintedTwin), 2)
  ref.current.active = false
  expectSameBytes(draw(stage), dry)
})

test.each([false, true])(
  'it warps and tints a context with no alpha, with antialias: %s',
  async (antialias) => {
    const settings = { alpha: false, antialias }
    // three's own `alpha: false` still asks WebGL for the channel.
    const contextOf = (canvas) => (target === 'webgpu' ? undefined : canvas.getContext('webgl2', settings))
    const { stage, dry, pass } = await dive(still, {
      gl: (canvas) => ({ ...settings, context: contextOf(canvas) }),
    })
    expectSameBytes(stage.frame(), underwaterTwin(dry, { t: 0.3 }))
    pass.set(tinted)
    expectWithin(stage.frame(), underwaterTwin(dry, tintedTwin), 2)
  },
)

test('it acts only below the height, for one copy and one draw, and frees what it made', async () => {
  const stage = await createStage({ fresh: true })
  const dry = await stage.shoot(withBackdrop())
  const { drawCalls, live } = stage
  const ref = createRef()
  expectSameBytes(await stage.shoot(withBackdrop(<Underwater ref={ref} {...still} below={-1} />)), dry)
  // The first frame has compiled the warp, ahead of any dive.
  const copy = vi.spyOn(stage.gl, 'copyFramebufferToTexture')
  expectSameBytes(stage.frame(), dry)
  expect([stage.drawCalls, copy.mock.calls]).toEqual([drawCalls, []])
  const { programs } = stage.live

  stage.state.camera.position.y = -2
  expectSameBytes(stage.frame(), underwaterTwin(dry, { t: 0.3 }))
  expect([stage.drawCalls, copy.mock.calls.length, stage.live.programs]).toEqual([drawCalls + 1, 1, programs])

  const acting = stage.live
  for (const amplitude of [1, 50, 100]) {
    Object.assign(ref.current, { amplitude, tintOpacity: amplitude / 200 })
    stage.advance()
    expect(stage.live).toEqual(acting)
  }
  expectSameBytes(await stage.shoot(withBackdrop()), dry)
  expect(stage.live).toEqual(live)
})

test('on demand it rests above the surface, and wakes when the camera dives late in a frame', async () => {
  const stage = await createStage({ frameloop: 'demand', strict: true })
  let height = 1
  let frames = 0
  function Diver() {
    useFrame(({ camera }) => {
      camera.position.y = height
      frames++
    })
  }
  await stage.render(
    <>
      <Underwater below={0} />
      <Diver />
    </>,
  )
  const framesIn = async (count) => {
    const before = frames
    await nextFrames(count)
    return frames - before
  }
  await nextFrames(4)
  expect(await framesIn(4)).toBe(0)
  height = -1
  stage.state.invalidate()
  expect(await framesIn(8)).toBeGreaterThan(5)
  height = 1
  await nextFrames(4)
  expect(await framesIn(4)).toBe(0)
})

/** Out of sight, over the camera's head. */
const overhead = { position: [0, 1, 50], 'rotation-x': -Math.PI / 2 }
const plain = (...color) => ({ data: Uint8Array.of(...color, 255), width: 1, height: 1 })
const aroundCamera = new Box3(new Vector3(-1, -3, -99), new Vector3(1, -1, 99))

test('within a level, it takes the tint of the pool that the camera is in', async () => {
  const stage = await createStage()
  const dry = await stage.shoot(withBackdrop())
  const maps = { high: plain(0x20, 0x60, 0xc0), low: plain(0xf0, 0x50, 0) }
  function Level() {
    const root = useRef(null)
    const liquids = useLiquids(root, ({ name }) => maps[name] && { map: maps[name] })
    return (
      <group ref={root}>
        {['high', 'floor', 'low'].map((name, i) => (
          <mesh key={name} {...overhead} position-y={1 - 2 * i}>
            <planeGeometry />
            <meshBasicMaterial name={name} />
          </mesh>
        ))}
        <Underwater within={liquids} {...still} tintOpacity={0.4} />
      </group>
    )
  }
  expectSameBytes(await stage.shoot(withBackdrop(<Level />)), dry)
  const frameAt = (y) => {
    stage.state.camera.position.set(0, y, 50)
    stage.state.camera.near = 5
    stage.state.camera.updateProjectionMatrix()
    return stage.frame()
  }
  expectWithin(frameAt(0), underwaterTwin(dry, tintedTwin), 2)
  expectSameBytes(frameAt(-2), dry)
  expectWithin(frameAt(-4), underwaterTwin(dry, { ...tintedTwin, tint: [0xf0, 0x50, 0] }), 2)
})

test('in a level, drei’s <Instances> is a floor, and its <Line> is none', async () => {
  const stage = await createStage()
  const ref = createRef()
  function Level() {
    const root = useRef(null)
    const liquids = useLiquids(root, ({ name }) => name === 'pool' && { map: plain(0, 0, 255) })
    return (
      <group ref={root}>
        <mesh {...overhead}>
          <planeGeometry />
          <meshBasicMaterial name="pool" />
        </mesh>
        {/* On a layer that is not drawn, as WebGPURenderer cannot draw its material. */}
        <Line
          layers={1}
          points={[
            [-9, 0.5, 49],
            [9, 0.5, 51],
          ]}
        />
        <Instances>
          <boxGeometry args={[200, 0.2, 200]} />
          <meshBasicMaterial />
          <Instance position-y={-1} />
        </Instances>
        <Underwater ref={ref} within={liquids} />
      </group>
    )
  }
  await stage.shoot(<Level />)
  const isWetAt = (y) => {
    stage.state.camera.position.set(0, y, 50)
    stage.advance()
    return ref.current.submerged
  }
  expect([2, 0, -2].map(isWetAt)).toEqual([false, true, false])
})

test('in one of drei’s Views, it acts on that View alone, and not on one that is drawn over it', async () => {
  const stage = await createStage()
  /** left, top, width and height. They are centred in y, as drei counts y for `WebGLRenderer` alone. */
  const areas = { dry: [0, 0, 96, 192], wet: [100, 36, 150, 120], inset: [210, 76, 40, 40] }
  const trackOf = ([left, top, width, height]) => ({
    current: Object.assign(document.createElement('div'), {
      getBoundingClientRect: () => new DOMRect(left, top, width, height),
    }),
  })
  const tracks = Object.values(areas).map(trackOf)
  const views = (effect) =>
    tracks.map((track, i) => (
      <View key={i} track={track} index={i + 1}>
        <mesh scale={20} position-z={i / 10}>
          <planeGeometry />
          <meshBasicMaterial map={speckles} depthTest={false} />
        </mesh>
        {i === 1 && effect}
      </View>
    ))
  const crop = ({ data, width: stride }, [left, top, width, height]) => {
    const rows = Array.from({ length: height }, (_, y) => 4 * ((top + y) * stride + left))
    return { data: Uint8Array.from(rows.flatMap((i) => [...data.subarray(i, i + 4 * width)])), width, height }
  }
  await stage.render(views())
  const dry = await stage.shoot(views())
  const wet = await stage.shoot(views(<Underwater {...tinted} />))
  expectSameBytes(crop(wet, areas.dry), crop(dry, areas.dry))
  expectSameBytes(crop(wet, areas.inset), crop(dry, areas.inset))
  const besideInset = [0, 0, 100, 120]
  const expected = underwaterTwin(crop(dry, areas.wet), tintedTwin)
  expectWithin(crop(crop(wet, areas.wet), besideInset), crop(expected, besideInset), 2)
})

test('of two translucent pools, the lower shows even when its centre is nearer', async () => {
  const stage = await createStage({ camera: { position: [0, 4, 6] } })
  const pool = { 'rotation-x': -Math.PI / 2, opacity: 0.5, width: 30, height: 30 }
  const upper = <QuakeWater {...pool} map={plain(0, 0, 255)} position={[0, 0, -5]} />
  const lower = <QuakeWater {...pool} map={plain(255, 0, 0)} position={[0, -1, 3]} />
  const [red, , blue] = pixelAt(
    await stage.shoot(
      <>
        {upper}
        {lower}
      </>,
    ),
    128,
    96,
  )
  expect(Math.min(red, blue)).toBeGreaterThan(60)
})

test('on demand and paused, what onChange sets is drawn, and then the canvas rests', async () => {
  const stage = await createStage({ frameloop: 'demand', strict: true })
  const water = createRef()
  const events = []
  const Counter = () => void useFrame(() => events.push('frame'))
  await stage.render(
    <>
      <QuakeWater ref={water} {...overhead} paused />
      <Underwater within={water} paused onChange={(submerged) => events.push(submerged)} />
      <Counter />
    </>,
  )
  await nextFrames(4)
  for (const [z, submerged] of [
    [50, true],
    [5, false],
  ]) {
    events.length = 0
    stage.state.camera.position.z = z
    stage.state.invalidate()
    await nextFrames(6)
    expect(events).toEqual(['frame', submerged, 'frame'])
  }
})

test('on demand, removing it while it is paused draws the frame without it', async () => {
  const stage = await createStage({ frameloop: 'demand' })
  const onFrame = vi.fn()
  const Counter = () => void useFrame(onFrame)
  const show = async (isUnderwater) => {
    await stage.render(
      <>
        <Counter />
        {isUnderwater && <Underwater paused />}
      </>,
    )
    await nextFrames(4)
  }
  await show(true)
  onFrame.mockClear()
  await show(true)
  expect(onFrame).not.toHaveBeenCalled()
  await show(false)
  expect(onFrame).toHaveBeenCalled()
})

test('it leaves alone a frame that was not drawn, and the frames of other canvases', async () => {
  const [stage, other] = [await createStage(), await createStage()]
  let draws = true
  const Limiter = () => void useFrame(({ gl, scene, camera }) => draws && gl.render(scene, camera), 1)
  const ref = createRef()
  await stage.render([<Underwater key="a" ref={ref} />, <Limiter key="b" />])
  const render = vi.spyOn(ref.current, 'render')
  stage.advance()
  other.advance()
  draws = false
  stage.advance()
  expect(render).toHaveBeenCalledOnce()
})

test('in an XR session it tints and does not wobble', async () => {
  const { stage, dry } = await dive({ ...tinted, tint: 'black', tintOpacity: 0 })
  // With `xr.enabled` off, three draws as usual, so only the kit sees a session.
  stage.gl.xr.isPresenting = true
  onTestFinished(() => void (stage.gl.xr.isPresenting = false))
  expectSameBytes(stage.frame(), dry)

  const wet = await stage.shoot(withBackdrop(<Underwater {...tinted} tintOpacity={1} />))
  expectColor(pixelAt(wet, 9, 9), [0x20, 0x60, 0xc0, 255])
  const dimmed = await stage.shoot(withBackdrop(<Underwater {...still} tint="black" tintOpacity={0.5} />))
  // WebGPURenderer blends in linear light.
  const factor = nodeRenderer ? 0.72 : 0.5
  expectWithin(dimmed, { data: dry.data.map((byte, i) => (i % 4 === 3 ? byte : byte * factor)) }, 6)
})

test('the class does the same without React, and leaves the renderer as it was', async () => {
  const Pass = nodeRenderer ? (await import('sinekit/webgpu')).UnderwaterNodePass : UnderwaterPass
  const stage = await createStage()
  const { gl: renderer, scene, camera } = stage.state
  const dry = await stage.shoot(withBackdrop())
  const pass = new Pass({ below: 1, tintOpacity: 0, speed: 0.25 })
  onTestFinished(() => pass.dispose())

  pass.update({ renderer, seconds: 1 })
  renderer.render(scene, camera)
  renderer.setScissor(0, 0, 9, 9)
  renderer.setScissorTest(true)
  pass.render(renderer, camera)
  expectSameBytes(stage.read(), underwaterTwin(dry, { t: 0.25 }))
  expect([renderer.getScissorTest(), renderer.autoClear, pass.submerged]).toEqual([true, true, true])
})

if (nodeRenderer) {
  test('underwater() gives the same picture in a node pipeline, at the height of the pass’s camera', async () => {
    const [{ RenderPipeline }, { pass }, { underwater }] = await Promise.all([
      import('three/webgpu'),
      import('three/tsl'),
      import('sinekit/webgpu'),
    ])
    const stage = await createStage()
    const { gl, scene, camera } = stage.state
    const dry = await stage.shoot(withBackdrop())
    const node = underwater(pass(scene, camera), { ...still, below: -1 })
    const pipeline = new RenderPipeline(gl, node)
    const Draw = () => void useFrame(() => pipeline.render(), 1)

    const above = await stage.shoot(withBackdrop(<Draw />))
    expectWithin(above, dry, 1)
    camera.position.y = -2
    expectWithin(stage.frame(), underwaterTwin(dry, { t: 0.3 }), 1)
    node.set(tinted)
    expectWithin(stage.frame(), underwaterTwin(dry, tintedTwin), 2)

    node.active = false
    const beside = await stage.shoot(withBackdrop([<Draw key="a" />, <Underwater key="b" {...still} />]))
    expectSameBytes(beside, underwaterTwin(above, { t: 0.3 }))
  })

  test('underwater() follows a mesh that moves over the camera, in the same frame', async () => {
    const [{ RenderPipeline }, { pass }, { underwater }] = await Promise.all([
      import('three/webgpu'),
      import('three/tsl'),
      import('sinekit/webgpu'),
    ])
    const stage = await createStage()
    const { gl, scene, camera } = stage.state
    const dry = await stage.shoot(withBackdrop())
    const [water, onChange] = [createRef(), vi.fn()]
    const node = underwater(pass(scene, camera), { ...still, tintOpacity: 0.4, within: water, onChange })
    const pipeline = new RenderPipeline(gl, node)
    const Draw = () => void useFrame(() => pipeline.render(), 1)
    const pool = <QuakeWater key="a" ref={water} {...overhead} map={plain(0x20, 0x60, 0xc0)} />

    expectWithin(await stage.shoot(withBackdrop([pool, <Draw key="b" />])), dry, 1)
    water.current.position.set(0, 50, camera.position.z)
    expectWithin(stage.frame(), underwaterTwin(dry, tintedTwin), 2)
    expect(onChange.mock.calls).toEqual([[true, water.current]])
  })

  test('underwater() takes any colour node, with a camera of its own', async () => {
    const [{ RenderPipeline }, { pass }, { underwater }] = await Promise.all([
      import('three/webgpu'),
      import('three/tsl'),
      import('sinekit/webgpu'),
    ])
    const stage = await createStage({ width: 96, height: 64 })
    const { gl, scene, camera } = stage.state
    const dry = await stage.shoot(withBackdrop())
    const color = pass(scene, camera).getTextureNode()
    const node = underwater(color.bgra, { ...still, camera, below: -1 })
    const pipeline = new RenderPipeline(gl, node)
    const Draw = () => void useFrame(() => pipeline.render(), 1)

    const swapped = await stage.shoot(withBackdrop(<Draw />))
    expectUnlike(swapped, dry)
    node.below = 1
    expectWithin(stage.frame(), underwaterTwin(swapped, { t: 0.3 }), 1)
  })
} else {
  test('it comes back with a lost context', async () => {
    const { stage, dry } = await dive(still, { fresh: true })
    stage.advance()
    await loseAndRestore(stage)
    expectSameBytes(stage.frame(), underwaterTwin(dry, { t: 0.3 }))
  })

  test.skipIf(Number(REVISION) < 182)('the effects of setEffects run once, and grey stays grey', async () => {
    const stage = await createStage({ fresh: true, gl: { outputBufferType: HalfFloatType } })
    const identity = { needsSwap: false, render: vi.fn() }
    stage.gl.toneMapping = NoToneMapping
    stage.gl.setEffects([identity])
    const grey = <color key="a" attach="background" args={['#c0c0c0']} />
    const wet = await stage.shoot([grey, <Underwater key="b" {...still} />])
    expect([...pixelAt(wet, 9, 9)]).toEqual([192, 192, 192, 255])

    const dry = await stage.shoot(withBackdrop())
    expectSameBytes(
      await stage.shoot(withBackdrop(<Underwater {...still} />)),
      underwaterTwin(dry, { t: 0.3 }),
    )
    identity.render.mockClear()
    stage.advance()
    expect(identity.render).toHaveBeenCalledOnce()
  })

  describe('with an EffectComposer', () => {
    async function compose(stage, inside, beside) {
      const composer = createRef()
      await stage.render(
        <>
          {backdrop}
          {beside}
          <EffectComposer ref={composer} multisampling={0}>
            {inside}
          </EffectComposer>
        </>,
      )
      await vi.waitFor(() => expect(composer.current?.passes.length).toBe(2), { timeout: 60_000 })
      return stage.frame()
    }
    const bloom = <Bloom key="bloom" luminanceThreshold={0.2} levels={2} />

    test('<UnderwaterEffect> gives the same picture, alone and after Bloom', async () => {
      const stage = await createStage({ strict: true })
      const dry = await stage.shoot(withBackdrop())
      const ref = createRef()
      expectWithin(await compose(stage, <UnderwaterEffect ref={ref} {...still} below={-1} />), dry, 1)
      stage.state.camera.position.y = -2
      expectWithin(stage.frame(), underwaterTwin(dry, { t: 0.3 }), 1)
      ref.current.set({ tintOpacity: 0 })
      expectWithin(stage.frame(2), underwaterTwin(dry, { t: (2 * 20) / 128 }), 1)
      ref.current.set(tinted)
      expectWithin(stage.frame(), underwaterTwin(dry, tintedTwin), 2)

      await stage.render(null)
      const glowing = await compose(stage, bloom)
      expectUnlike(glowing, dry)
      await stage.render(null)
      const both = await compose(stage, [bloom, <UnderwaterEffect key="wet" {...still} />])
      expectWithin(both, underwaterTwin(glowing, { t: 0.3 }), 2)
    })

    test('<UnderwaterEffect> acts within a box, and tells of it', async () => {
      const stage = await createStage()
      const dry = await stage.shoot(withBackdrop())
      const onChange = vi.fn()
      const effect = <UnderwaterEffect {...still} within={aroundCamera} onChange={onChange} />
      expectWithin(await compose(stage, effect), dry, 1)
      stage.state.camera.position.y = -2
      expectWithin(stage.frame(), underwaterTwin(dry, { t: 0.3 }), 1)
      expect(onChange.mock.calls).toEqual([[true, aroundCamera]])
    })

    test('<Underwater> beside it warps its output', async () => {
      const stage = await createStage()
      const glowing = await compose(stage, bloom)
      expectSameBytes(
        await compose(stage, bloom, <Underwater {...still} />),
        underwaterTwin(glowing, { t: 0.3 }),
      )
    })
  })
}
