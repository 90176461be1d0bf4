import { BloomEffect, EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import { createRef } from 'react'
import { QuakeWater, WavingFlag } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { lightings, prepareLights, ShadowScene, shadowLights, shadowView } from '../support/lights'
import { expectQuarters, paint, plaid, quarters, stockTexture, swallowtail } from '../support/pictures'
import { covered, expectAlike, expectUnlike } from '../support/pixels'
import { behind, createStage, nodeRenderer, oblique } from '../support/stage'
import { TwinFlag } from '../twins/flagTwin'
import { warpTwin } from '../twins/warpTwin'

const map = plaid()
const wave = { mode: 'xy', amplitude: 0.16, segments: [48, 48] }
const pose = { ...wave, time: 0, phase: 0.2 }
const twinWave = { ...wave, t: 0.2 }
const warp = { mode: 'xy', amplitude: 1 / 16, waves: 1 }

/** Each effect beside the stock mesh that should look the same. */
const subjects = {
  flag: {
    ours: (props, picture = map) => <WavingFlag {...pose} map={picture} {...props} />,
    twin: (props, material, picture = map) => (
      <TwinFlag wave={twinWave} material={{ map: stockTexture(picture), ...material }} {...props} />
    ),
  },
  water: {
    ours: (props, picture = map) => (
      <QuakeWater
        map={picture}
        width={3}
        height={2.25}
        tileSize={3}
        filter="smooth"
        time={0}
        phase={0.2}
        {...props}
      />
    ),
    twin: (props, material, picture = map) => {
      const texture = stockTexture(warpTwin(picture, warp, 0.2), {
        wrapS: THREE.RepeatWrapping,
        wrapT: THREE.RepeatWrapping,
      })
      return (
        <TwinFlag
          geometry={new THREE.PlaneGeometry(3, 2.25)}
          material={{ map: texture, ...material }}
          {...props}
        />
      )
    },
  },
}

describe.each(Object.entries(subjects))('%s', (_, { ours, twin }) => {
  test.each(Object.keys(lightings))('is lit as a standard material is, by %s', async (name) => {
    await prepareLights()
    const stage = await createStage({ camera: oblique })
    const finish = { roughness: 0.5, metalness: 0.3 }
    const lit = await stage.shoot(
      <>
        {lightings[name]}
        {ours({ shading: 'lit', ...finish })}
      </>,
    )
    expectAlike(
      lit,
      await stage.shoot(
        <>
          {lightings[name]}
          {twin({ lit: true }, finish)}
        </>,
      ),
    )
    expectUnlike(lit, await stage.shoot(twin({ lit: true }, finish)))
  })

  test('receives shadows', async () => {
    const stage = await createStage({ camera: oblique, shadows: 'percentage' })
    const scene = (subject) => (
      <>
        <directionalLight position={[0, 0, 6]} intensity={3} castShadow />
        <mesh position={[0, 0, 3]} castShadow>
          <boxGeometry args={[1.6, 1.4, 0.1]} />
        </mesh>
        {subject}
      </>
    )
    const shadowed = await stage.shoot(scene(ours({ shading: 'lit', receiveShadow: true })))
    expectAlike(shadowed, await stage.shoot(scene(twin({ lit: true, receiveShadow: true }))))
    expectUnlike(shadowed, await stage.shoot(scene(twin({ lit: true, receiveShadow: false }))))
  })

  test.each(Object.keys(shadowLights))('casts its shadow, holes and all, under a %s light', async (light) => {
    const stage = await createStage(shadowView)
    const shadow = (subject) => stage.shoot(<ShadowScene light={light}>{subject}</ShadowScene>)
    const empty = await shadow(null)
    const cast = await shadow(ours({ castShadow: true }, swallowtail()))
    expectAlike(cast, await shadow(twin({ castShadow: true }, { alphaTest: 0.5 }, swallowtail())), { empty })
    expectUnlike(cast, await shadow(ours({ castShadow: true })), { empty })
    expectUnlike(cast, await shadow(ours({ castShadow: true, phase: 0.7 }, swallowtail())), { empty })
    expect(covered(await shadow(ours({ castShadow: true, opacity: 0.4 })), empty)).toBe(0)
  })

  describe.each(['flat', 'lit'])('shading %s', (shading) => {
    const lit = shading === 'lit'
    async function expectTwin(stage, around, props = {}, material = props, picture = map) {
      const scene = (subject) =>
        stage.shoot(
          <>
            {lightings.directional}
            {around(subject)}
          </>,
        )
      const drawn = await scene(ours({ shading, ...props }, picture))
      expectAlike(drawn, await scene(twin({ lit }, material, picture)))
      return drawn
    }
    const alone = (subject) => subject

    test('takes fog', async () => {
      const stage = await createStage({ camera: oblique })
      const foggy = await expectTwin(stage, (subject) => (
        <>
          <fog attach="fog" args={['#8899aa', 1, 5]} />
          {subject}
        </>
      ))
      expectUnlike(foggy, await expectTwin(stage, alone))
    })

    test('takes clipping planes', async () => {
      const stage = await createStage({ camera: oblique })
      const clippingPlanes = [new THREE.Plane(new THREE.Vector3(0.1, 0.1, 1).normalize(), 0)]
      const whole = await expectTwin(stage, alone)
      let clipped
      if (nodeRenderer) {
        const group = Object.assign(new (await import('three/webgpu')).ClippingGroup(), { clippingPlanes })
        clipped = await expectTwin(stage, (subject) => <primitive object={group}>{subject}</primitive>)
      } else {
        stage.gl.localClippingEnabled = true
        clipped = await expectTwin(
          stage,
          alone,
          { 'material-clippingPlanes': clippingPlanes },
          { clippingPlanes },
        )
      }
      expect(covered(clipped)).toBeLessThan(covered(whole) * 0.8)
    })

    test('sorts against other meshes with logarithmic depth', async () => {
      const stage = await createStage({ camera: oblique, gl: { logarithmicDepthBuffer: true } })
      await expectTwin(stage, (subject) => (
        <>
          <mesh rotation-y={0.5}>
            <boxGeometry args={[2, 1, 0.1]} />
          </mesh>
          {subject}
        </>
      ))
    })

    test('blends its colour, opacity and alpha', async () => {
      const stage = await createStage({ camera: { position: [0.5, 0.5, 3] } })
      const around = (subject) => (
        <>
          <color attach="background" args={['#406080']} />
          {subject}
        </>
      )
      await expectTwin(
        stage,
        around,
        { color: '#ffc080', opacity: 0.6 },
        { color: '#ffc080', opacity: 0.6, transparent: true },
      )
      await expectTwin(
        stage,
        around,
        {},
        { transparent: true },
        paint(128, 96, (x) => [250, 200, 20, 1 + x]),
      )
    })

    test('is tone mapped when asked, and unasked only if lit', async () => {
      const stage = await createStage({ camera: oblique, flat: false })
      const mapped = await expectTwin(stage, alone, { toneMapped: true })
      const unmapped = await expectTwin(stage, alone, { toneMapped: false })
      // WebGPURenderer tone-maps the whole frame, whatever a material says.
      if (nodeRenderer) expectAlike(mapped, unmapped)
      else expectUnlike(mapped, unmapped)
      await stage.render(null)
      expectAlike(await expectTwin(stage, alone), lit ? mapped : unmapped)
    })
  })

  test('keeps its shape when moved, turned, scaled and mirrored', async () => {
    const stage = await createStage({ camera: oblique })
    const place = { position: [0.3, -0.2, 0.1], rotation: [0.3, 0.7, -0.4], scale: [-0.8, 1.1, 1.7] }
    const drawn = await stage.shoot(
      <>
        {lightings.directional}
        {ours({ shading: 'lit', ...place })}
      </>,
    )
    expectAlike(
      drawn,
      await stage.shoot(
        <>
          {lightings.directional}
          {twin({ lit: true, ...place })}
        </>,
      ),
    )
  })

  test('an opaque picture is drawn as opaque, so it shows through glass', async () => {
    const stage = await createStage()
    const ref = createRef()
    // The pane fills the view, so only what it transmits is seen. WebGPURenderer transmits nothing without a light.
    const behindGlass = (subject) =>
      stage.shoot(
        <>
          <color attach="background" args={['black']} />
          {lightings.ambient}
          <mesh position-z={2}>
            <planeGeometry args={[10, 10]} />
            <meshPhysicalMaterial transmission={1} roughness={0} thickness={0.2} />
          </mesh>
          {subject}
        </>,
      )
    const empty = await behindGlass(null)
    const seen = await behindGlass(ours({ ref, shading: 'flat' }))
    expect(ref.current.material.transparent).toBe(false)
    expectAlike(seen, await behindGlass(twin()), { empty })
    // WebGLRenderer transmits opaque objects alone, while WebGPURenderer transmits blended ones too.
    const blended = await behindGlass(twin({}, { transparent: true }))
    expect(covered(blended, empty) > 0).toBe(nodeRenderer)
  })

  test("keeps a transparent that is the user's own", async () => {
    const stage = await createStage()
    const ref = createRef()
    await stage.shoot(ours({ ref, 'material-transparent': true }))
    expect(ref.current.material.transparent).toBe(true)
  })

  test('is there for a capture made before the first frame', async () => {
    const stage = await createStage({ camera: oblique })
    await stage.render(ours({ shading: 'flat' }))
    stage.gl.render(stage.scene, stage.state.camera)
    expectAlike(stage.read(), await stage.shoot(twin()))
  })

  test('calls the onBeforeRender that it is given, and still draws', async () => {
    const stage = await createStage({ camera: oblique })
    const calls = []
    const drawn = await stage.shoot(
      ours({ shading: 'flat', onBeforeRender: (renderer) => calls.push(renderer) }),
    )
    expectAlike(drawn, await stage.shoot(ours({ shading: 'flat' })))
    expect(calls).toEqual([stage.gl])
    expectAlike(drawn, await stage.shoot(twin()))
  })

  // The postprocessing package is for WebGLRenderer alone.
  if (!nodeRenderer) {
    test('matches a stock material through an EffectComposer', async () => {
      const stage = await createStage({ camera: oblique })
      const composer = new EffectComposer(stage.gl, { frameBufferType: THREE.HalfFloatType })
      composer.addPass(new RenderPass(stage.scene, stage.state.camera))
      composer.addPass(new EffectPass(stage.state.camera, new BloomEffect()))
      const composed = async (subject) => {
        await stage.shoot(subject)
        composer.render()
        return stage.read()
      }
      expectAlike(await composed(ours({ shading: 'flat' })), await composed(twin()))
    })
  }
})

test('unlit colours are exact on a flat canvas too', async () => {
  const stage = await createStage({ flat: true })
  expectQuarters(await stage.shoot(<WavingFlag map={quarters()} shading="flat" />))
  expectQuarters(await stage.shoot(<QuakeWater map={quarters()} width={3} height={2} tileSize={3} />))
})

test('folds take fog, clipping and opacity', async () => {
  const stage = await createStage({ camera: oblique })
  const clippingPlanes = [new THREE.Plane(new THREE.Vector3(1, 0, 0), 0.5)]
  const group = nodeRenderer ? new (await import('three/webgpu')).ClippingGroup() : new THREE.Group()
  async function shoot(subject, { fog = true, clipped = true } = {}) {
    const clipper = nodeRenderer ? group : stage.gl
    clipper.clippingPlanes = clipped ? clippingPlanes : []
    return stage.shoot(
      <>
        {fog && <fog attach="fog" args={['#8899aa', 1, 5]} />}
        <primitive object={group}>{subject}</primitive>
      </>,
    )
  }
  // Still cloth has no folds to shade, so it must look as a stock material does.
  const flag = (props) => <WavingFlag map={map} amplitude={0} opacity={0.7} shading="folds" {...props} />
  const material = { map: stockTexture(map), opacity: 0.7, transparent: true }
  const folds = await shoot(flag())
  expectAlike(folds, await shoot(flag({ shading: 'flat' })))
  expectAlike(folds, await shoot(<TwinFlag wave={{ amplitude: 0 }} material={material} />))
  expectUnlike(folds, await shoot(flag({ opacity: 1 })))
  expectUnlike(folds, await shoot(flag(), { fog: false }))
  expectUnlike(folds, await shoot(flag(), { clipped: false }))
})

test.each([
  ['front', oblique],
  ['back', behind],
])('the %s has true normals in every mode and pin', async (_, camera) => {
  const stage = await createStage({ camera })
  const lights = (
    <>
      <directionalLight position={[4, 1, 2]} color="#f84" intensity={3} />
      <directionalLight position={[-1, 4, -2]} color="#48f" intensity={3} />
    </>
  )
  for (const mode of ['x', 'diagonal', 'xy']) {
    for (const pin of ['none', 'left', 'right', 'top', 'bottom']) {
      const flag = await stage.shoot(
        <>
          {lights}
          <WavingFlag {...pose} mode={mode} pin={pin} color="white" shading="lit" />
        </>,
      )
      const twin = <TwinFlag key={mode + pin} wave={{ ...twinWave, mode, pin }} lit />
      expectAlike(
        flag,
        await stage.shoot(
          <>
            {lights}
            {twin}
          </>,
        ),
        // Normals are differences over a cell, and where light grazes the cloth a small error shows.
        { tolerance: 8 },
      )
    }
  }
})

test('the flag waves under an override material, as contact shadows use', async () => {
  const stage = await createStage({ camera: oblique })
  const Override = nodeRenderer
    ? (await import('three/webgpu')).MeshBasicNodeMaterial
    : THREE.MeshBasicMaterial
  stage.scene.overrideMaterial = new Override({ color: 'red', side: THREE.DoubleSide })
  await stage.shoot(<WavingFlag {...wave} />, 0.1)
  expectAlike(stage.frame(0.8), await stage.shoot(<TwinFlag wave={{ ...wave, t: 0.5 }} />))
})
