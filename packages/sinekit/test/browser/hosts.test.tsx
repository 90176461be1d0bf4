// The effects inside what other code builds around them: glass, bounds, baked shadows, velocities and files.
import { AccumulativeShadows, Center, RandomizedLight } from '@react-three/drei'
import { createRef, useLayoutEffect } from 'react'
import { Flagpole, QuakeWater, useQuakeWaterTexture, WavingFlag, WavingFlags, Wind } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, inject, test, vi } from 'vitest'
import { flagIcons } from '../support/flagIcons'
import { hiddenFlagCount } from '../support/internals'
import { lightings } from '../support/lights'
import { BLUE, paint, plaid, quarters, RED, stockTexture, swallowtail, toCanvas } from '../support/pictures'
import { agreement, covered, expectAlike, expectColor, expectSameBytes, pixelAt } from '../support/pixels'
import { createStage, flatView, nodeRenderer, oblique, target } from '../support/stage'

const still = { amplitude: 0, shading: 'flat' }
const iconOf = (code) => flagIcons.find((url) => url.includes(`/${code}.svg`))

async function shootLoaded(stage, element) {
  await stage.render(element)
  const flags = stage.scene.getObjectByProperty('isInstancedMesh', true)
  await stage.until(() => expect(flags ? hiddenFlagCount(flags) : 0).toBe(0))
  return stage.frame()
}

describe('behind glass', () => {
  const behindGlass = (subject) => (
    <>
      <color attach="background" args={['black']} />
      {lightings.ambient}
      <mesh position-z={1}>
        <planeGeometry args={[9, 9]} />
        <meshPhysicalMaterial transmission={1} roughness={0} ior={1} />
      </mesh>
      {subject}
    </>
  )

  test.each([
    ['France', () => ({ map: iconOf('fr') })],
    ['Canada', () => ({ map: iconOf('ca') })],
    ['a swallowtail', () => ({ map: swallowtail() })],
    ['a contained picture', () => ({ map: quarters(), fit: 'contain', height: 3 })],
    ['an opaque CanvasTexture', () => ({ map: new THREE.CanvasTexture(toCanvas(quarters())) })],
  ])('%s shows', async (_, createProps) => {
    const stage = await createStage(flatView)
    const props = { width: 3, ...createProps() }
    const empty = await stage.shoot(behindGlass(null))
    const subjects = [
      <WavingFlag {...props} {...still} />,
      <WavingFlags flags={[{}]} {...props} {...still} />,
    ]
    if (!props.fit)
      subjects.push(<QuakeWater map={props.map} width={3} height={2} tileSize={3} backend="gpu" />)
    for (const subject of subjects) {
      expect(covered(await shootLoaded(stage, behindGlass(subject)), empty)).toBeGreaterThan(12_000)
    }
  })
})

test('a tool that measures before the first frame finds a flag at the top of its pole', async () => {
  const stage = await createStage()
  const ref = createRef()
  let height
  function Measure() {
    // As @react-three/rapier does.
    useLayoutEffect(() => void (height = ref.current.getWorldPosition(new THREE.Vector3()).y), [])
  }
  await stage.render(
    <>
      <Flagpole height={6}>
        <WavingFlag ref={ref} />
      </Flagpole>
      <Measure />
    </>,
  )
  expect(height).toBeCloseTo(6, 0)
})

test('two crossing cut-outs each show through the holes of the other', async () => {
  const stage = await createStage(flatView)
  const bars = (color) => paint(64, 64, (_, y) => (y % 32 < 16 ? color : [0, 0, 0, 0]))
  const cross = (Flag) => (
    <>
      <Flag {...still} width={2} height={2} map={bars(RED)} rotation-y={0.5} />
      <Flag {...still} width={2} height={2} map={bars(BLUE)} rotation={[0, -0.5, Math.PI]} />
    </>
  )
  const image = await stage.shoot(cross(WavingFlag))
  for (const x of [100, 156]) {
    expectColor(pixelAt(image, x, 48), RED)
    expectColor(pixelAt(image, x, 80), BLUE)
  }
})

test('with multisampling, a cut edge is smooth and lets nothing of the page through', async () => {
  const stage = await createStage({ ...flatView, gl: { antialias: true } })
  const image = await stage.shoot(
    <>
      <color attach="background" args={['black']} />
      <WavingFlag {...still} map={swallowtail()} width={3} rotation-z={0.2} />
    </>,
  )
  const channel = (index) => new Set(image.data.filter((_, i) => i % 4 === index))
  expect(channel(3)).toEqual(new Set([255]))
  // Across the rim of the hole, which the geometry's own edges do not touch.
  const rim = paint(70, 70, (x, y) => pixelAt(image, 45 + x, 62 + y))
  expect(new Set(rim.data.filter((_, i) => i % 4 === 0)).size).toBeGreaterThan(3)
  expectColor(pixelAt(image, 128, 110), [230, 200, 50, 255])
})

test.each([
  [
    'a pole',
    <Flagpole>
      <WavingFlag wind={0.8} />
    </Flagpole>,
  ],
  ['many poles', <WavingFlags flags={[{}]} pole wind={0.8} />],
])("drei's <Center> measures all of %s, before the first frame", async (_, subject) => {
  const stage = await createStage()
  const onCentered = vi.fn()
  await stage.render(<Center onCentered={onCentered}>{subject}</Center>)
  const [{ height, width }] = onCentered.mock.calls[0]
  expect(height).toBeGreaterThan(6.15)
  expect(height).toBeLessThan(6.5)
  expect(width).toBeGreaterThan(3)
})

test('a mirrored entry is lit and printed as a mirrored flag is', async () => {
  const stage = await createStage({ camera: oblique })
  const props = { map: plaid(256, 256), shading: 'lit', back: 'readable', segments: 24, phase: 0, height: 2 }
  const lit = (subject) => shootLoaded(stage, [<group key="light">{lightings.directional}</group>, subject])
  const many = await lit(<WavingFlags key="many" {...props} flags={[{ scale: [-1, 1, 1], phase: 0 }]} />)
  expectAlike(many, await lit(<WavingFlag key="one" {...props} scale={[-1, 1, 1]} />), { tolerance: 10 })
})

test('a hook whose result is assigned to its own source keeps the first source', async () => {
  const stage = await createStage(flatView)
  const material = new THREE.MeshBasicMaterial({ map: stockTexture(plaid(64, 64)) })
  function Pool({ pass }) {
    const texture = useQuakeWaterTexture({ map: material.map, time: 1 })
    useLayoutEffect(() => void Object.assign(material, { map: texture, needsUpdate: true }), [texture])
    return <mesh name={`${pass}`} geometry={new THREE.PlaneGeometry(3, 3)} material={material} />
  }
  const first = await stage.shoot(<Pool pass={0} />)
  for (const pass of [1, 2]) expectSameBytes(await stage.shoot(<Pool pass={pass} />, pass), first)
  expectSameBytes(await stage.shoot(<Pool key="again" />), first)
})

test('a scene of every component goes through toJSON and ObjectLoader, and looks the same', async () => {
  const stage = await createStage({ camera: { position: [0, 0, 7] }, width: 400, height: 300 })
  const Hooked = () => (
    <mesh position={[4, -3, 0]}>
      <planeGeometry args={[2, 2]} />
      <meshBasicMaterial map={useQuakeWaterTexture({ mode: 'quake', backend: 'gpu', repeat: [1, 0.5] })} />
    </mesh>
  )
  const root = createRef()
  await shootLoaded(
    stage,
    <group ref={root}>
      <Wind>
        <Flagpole position={[-6, -2, 0]}>
          <WavingFlag map={plaid()} shading="flat" />
        </Flagpole>
      </Wind>
      <WavingFlag position={[3, 3, 0]} rotation-y={0.4} />
      <WavingFlags
        flags={[
          { map: plaid(), position: [0, 0, 0] },
          { color: 'red', position: [4, 0, 0] },
        ]}
        width={2}
      />
      <QuakeWater position={[-1, -3.5, 0]} height={2} tileSize={4} />
      <Hooked />
    </group>,
  )
  const drawn = stage.frame(0.7)
  const loaded = new THREE.ObjectLoader().parse(JSON.parse(JSON.stringify(root.current.toJSON())))
  // A snapshot's mast is a lit one, and this scene has no lights.
  expect(
    agreement(await stage.shoot(<primitive object={loaded} />), drawn, { tolerance: 12 }),
  ).toBeGreaterThan(0.96)
})

if (!nodeRenderer) {
  test("entries whose pictures are on their way get drei's accumulated shadow", async () => {
    const stage = await createStage({ camera: { position: [0, 6, 0.1] }, shadows: 'percentage' })
    const shadowOf = async (key, entry) => {
      const flags = createRef()
      await stage.render(
        <group key={key}>
          <AccumulativeShadows frames={4} scale={10} resolution={128} alphaTest={0.5} color="black">
            <RandomizedLight amount={1} radius={0} ambient={0} position={[0, 5, -4]} mapSize={128} />
          </AccumulativeShadows>
          <WavingFlags
            ref={flags}
            flags={[entry && { ...entry, position: [0, 2, 0], phase: 0 }]}
            castShadow
          />
        </group>,
      )
      flags.current.visible = false
      return stage.frame()
    }
    const empty = await shadowOf('none', undefined)
    const plain = await shadowOf('plain', { color: 'red' })
    const waiting = await shadowOf('waiting', {
      map: `${inject('fileServer')}/held.svg?${crypto.randomUUID()}`,
    })
    expect(covered(plain, empty)).toBeGreaterThan(1000)
    expectAlike(waiting, plain, { empty })
  })

  test('normals bear the sine error that a GPU is allowed', async () => {
    const stage = await createStage({ camera: oblique })
    // Up to 2⁻¹¹, and unrelated from one argument to the next.
    const noisy = /* glsl */ `
      float noisyBy(float x) { return (float((floatBitsToUint(x) * 2654435761u) >> 16) / 32768. - 1.) / 2048.; }
      float noisySin(float x) { return sin(x) + noisyBy(x); }
      float noisyCos(float x) { return cos(x) + noisyBy(-x); }
      vec2 noisyCos(vec2 x) { return vec2(noisyCos(x.x), noisyCos(x.y)); }
    `
    for (const wind of [undefined, 0.1, 0.8]) {
      const normals = async (noise) => {
        const ref = createRef()
        await stage.render(<WavingFlag key={noise} ref={ref} wind={wind} time={1} />)
        const { material } = ref.current
        ref.current.update({ renderer: stage.gl, seconds: 0 })
        material.fragmentShader =
          'varying vec3 vFlagNormal; void main() { gl_FragColor = vec4(normalize(vFlagNormal) * .5 + .5, 1); }'
        if (noise)
          material.vertexShader =
            noisy + material.vertexShader.replace(/\bsin\(/g, 'noisySin(').replace(/\bcos\(/g, 'noisyCos(')
        return stage.frame()
      }
      const [exact, withNoise] = [await normals(false), await normals(true)]
      // A step of 5 in a channel is about 2.2°.
      expect(agreement(exact, withNoise, { tolerance: 5 }), `wind ${wind}`).toBeGreaterThan(0.95)
      if (wind) expect(agreement(exact, withNoise, { tolerance: 0 })).toBeLessThan(0.9)
    }
  })
}

test('an opaque mesh compiles no discard, and a cut-out does', async () => {
  const stage = await createStage({ fresh: true, width: 32, height: 32, shadows: 'percentage' })
  const sources = []
  if (target === 'webgpu') {
    const { device } = stage.gl.backend
    const create = device.createShaderModule.bind(device)
    device.createShaderModule = (descriptor) => (sources.push(descriptor.code), create(descriptor))
  } else {
    const context = stage.gl.backend?.gl ?? stage.gl.getContext()
    const shaderSource = context.shaderSource.bind(context)
    // three's own discards stand behind preprocessor conditions, and the kit's do not.
    const ours = (source) =>
      nodeRenderer ? source : (source.match(/if \(picture\.a.*discard/g) ?? []).join()
    context.shaderSource = (shader, source) => (sources.push(ours(source)), shaderSource(shader, source))
  }
  const discards = async (map) => {
    await shootLoaded(
      stage,
      <>
        <directionalLight castShadow position-z={3} shadow-mapSize={[16, 16]} />
        <WavingFlag map={map} castShadow segments={2} shading="lit" receiveShadow />
        <WavingFlags map={map} flags={[{}]} castShadow segments={2} />
        <QuakeWater map={map} castShadow />
      </>,
    )
    return sources.filter((source) => source.includes('discard')).length
  }
  expect(await discards(quarters())).toBe(0)
  expect(await discards(swallowtail())).toBeGreaterThanOrEqual(6)
})

if (!nodeRenderer) {
  test("a bare flag's program holds no uniform of a feature that it does not use", async () => {
    const stage = await createStage({ fresh: true, width: 32, height: 32 })
    const uniformsOf = async (props) => {
      await stage.shoot(<WavingFlag map={quarters()} {...props} />)
      const names = Object.keys(stage.gl.info.programs.at(-1).getUniforms().map)
      return names.filter((name) => /^u[A-Z]/.test(name))
    }
    const features = /Back|Fit|Cloth|Geometry|Outward|Wind|Fade|Furl/
    const bare = await uniformsOf({})
    expect(bare.join()).not.toMatch(features)
    expect(bare).toEqual(expect.arrayContaining(['uStartAngle', 'uWidthSpan']))
    expect(bare.length).toBeLessThanOrEqual(12)
    expect((await uniformsOf({ back: 'readable' })).filter((name) => features.test(name))).toContain(
      'uBackIndex',
    )
  })
}

test("a GPU warp that stays in view runs before the scene's pass", async () => {
  const stage = await createStage()
  await stage.shoot(<QuakeWater backend="gpu" />)
  const render = vi.spyOn(stage.gl, 'render')
  stage.frame(1)
  expect(render.mock.calls.map(([scene]) => scene === stage.scene).slice(0, 2)).toEqual([false, true])
  expect(render.mock.calls.slice(2).filter(([scene]) => scene.material?.passUniforms)).toEqual([])
})

if (nodeRenderer) {
  describe('velocities', () => {
    const [width, height] = [128, 96]

    /** Returns what draws a frame, and gives each pixel's motion in pixels, or undefined where nothing is drawn. */
    async function velocityStage(subject) {
      const stage = await createStage({ fresh: true, width, height, camera: { position: [-0.8, 0.6, 2.2] } })
      const { mrt, output, velocity, vec4 } = await import('three/tsl')
      const buffers = new THREE.RenderTarget(width, height, { count: 2, type: THREE.FloatType })
      buffers.textures[0].name = 'output'
      buffers.textures[1].name = 'velocity'
      const outputs = mrt({ output, velocity: vec4(velocity, 0, 1) })
      await stage.render(subject)
      async function frame(seconds) {
        stage.gl.setRenderTarget(buffers)
        stage.gl.setMRT(outputs)
        stage.advance(seconds)
        stage.gl.setMRT(null)
        stage.gl.setRenderTarget(null)
        const colors = await stage.gl.readRenderTargetPixelsAsync(buffers, 0, 0, width, height, 0)
        const motion = await stage.gl.readRenderTargetPixelsAsync(buffers, 0, 0, width, height, 1)
        return (x, y) => {
          const at = ((target === 'webgpu' ? y : height - 1 - y) * width + x) * 4
          return colors[at + 3]
            ? new THREE.Vector2((motion[at] * width) / 2, (motion[at + 1] * height) / 2)
            : undefined
        }
      }
      return { stage, frame }
    }

    const shape = { wind: 0.8, width: 2, segments: 16, phase: 0, color: 'red' }
    test.each([
      ['one flag', (ref) => <WavingFlag ref={ref} {...shape} />],
      [
        'many flags',
        (ref) => <WavingFlags ref={ref} {...shape} flags={[{ phase: 0, position: [0.2, 0.1, 0] }]} />,
      ],
    ])('of %s follow the wave, and are zero while it is still', async (_, subject) => {
      const ref = createRef()
      const { stage, frame } = await velocityStage(subject(ref))
      const { camera } = stage.state
      const onScreen = (point) => point.project(camera).multiply({ x: width / 2, y: height / 2, z: 0 })
      const pose = () => {
        const snapshot = ref.current.snapshot()
        snapshot.updateMatrixWorld()
        return snapshot.isMesh ? snapshot : snapshot.children[0]
      }

      await frame(0)
      const before = pose()
      const motionAt = await frame(0.2)
      const now = pose()
      let largest = 0
      for (const index of [8 * 17 + 6, 8 * 17 + 12, 4 * 17 + 13, 12 * 17 + 10]) {
        const [from, to] = [before, now].map((mesh) =>
          onScreen(mesh.localToWorld(mesh.getVertexPosition(index, new THREE.Vector3()))),
        )
        const drawn = motionAt(Math.floor(width / 2 + to.x), Math.floor(height / 2 - to.y))
        expect(drawn.distanceTo(to.clone().sub(from))).toBeLessThan(0.4)
        largest = Math.max(largest, drawn.length())
      }
      expect(largest).toBeGreaterThan(0.6)

      const stillAt = await frame(0.2)
      const speeds = Array.from({ length: width * height }, (_, i) =>
        stillAt(i % width, Math.floor(i / width))?.length(),
      )
      expect(speeds.filter((speed) => speed !== undefined).length).toBeGreaterThan(300)
      expect(speeds.filter((speed) => speed > 0.01)).toEqual([])
    })
  })
}
