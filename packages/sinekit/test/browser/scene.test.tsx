import { BloomEffect, EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import { Fragment } from 'react'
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
  // Each set of lights is a program to compile, so they come a few at a time.
  test.each([[['ambient', 'point', 'area']], [['hemisphere', 'directional', 'spot']], [['environment']]])(
    'is lit as a standard material is, by %s',
    async (names) => {
      const lights = names.map((name) => <Fragment key={name}>{lightings[name]}</Fragment>)
      await prepareLights()
      const stage = await createStage({ camera: oblique })
      const finish = { roughness: 0.5, metalness: 0.3 }
      const lit = await stage.shoot(
        <>
          {lights}
          {ours({ shading: 'lit', ...finish })}
        </>,
      )
      expectAlike(
        lit,
        await stage.shoot(
          <>
            {lights}
            {twin({ lit: true }, finish)}
          </>,
        ),
      )
      expectUnlike(lit, await stage.shoot(twin({ lit: true }, finish)))
    },
  )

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

    // Together, since each would be another program to compile. Moving the fog or the plane compiles nothing.
    test('takes fog and clipping planes, and sorts with logarithmic depth', async () => {
      const stage = await createStage({ camera: oblique, gl: { logarithmicDepthBuffer: true } })
      const plane = new THREE.Plane(new THREE.Vector3(0.1, 0.1, 1).normalize(), 9)
      const clippingPlanes = [plane]
      const group = nodeRenderer ? new (await import('three/webgpu')).ClippingGroup() : new THREE.Group()
      if (nodeRenderer) group.clippingPlanes = clippingPlanes
      else stage.gl.localClippingEnabled = true
      const fog = (stage.scene.fog = new THREE.Fog('#8899aa', 50, 60))
      const around = (subject) => (
        <>
          <mesh rotation-y={0.5}>
            <boxGeometry args={[2, 1, 0.1]} />
          </mesh>
          <primitive object={group}>{subject}</primitive>
        </>
      )
      const clipping = nodeRenderer ? [] : [{ 'material-clippingPlanes': clippingPlanes }, { clippingPlanes }]
      const draw = () => expectTwin(stage, around, ...clipping)

      const clear = await draw()
      Object.assign(fog, { near: 1, far: 5 })
      const foggy = await draw()
      expectUnlike(foggy, clear)
      plane.constant = 0
      expectUnlike(await draw(), foggy)
    })

    // laws.test.tsx does this unlit.
    if (lit) {
      test('blends its colour, opacity and alpha', async () => {
        const stage = await createStage({ camera: { position: [0.5, 0.5, 3] } })
        const around = (subject) => (
          <>
            <color attach="background" args={['#406080']} />
            {subject}
          </>
        )
        const tint = { color: '#ffc080', opacity: 0.6 }
        const fading = paint(128, 96, (x) => [250, 200, 20, 1 + x])
        await expectTwin(stage, around, tint, { ...tint, transparent: true }, fading)
      })
    }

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
