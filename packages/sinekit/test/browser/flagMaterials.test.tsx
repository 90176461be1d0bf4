import { RenderTexture } from '@react-three/drei'
import { createRef } from 'react'
import { QuakeWater, WavingFlag, WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, test, vi } from 'vitest'
import { hiddenFlagCount, spyOnPoints } from '../support/internals'
import { lightings, ShadowScene, shadowView } from '../support/lights'
import { noise, paint, plaid, stockTexture, swallowtail } from '../support/pictures'
import { covered, expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, nodeRenderer, oblique } from '../support/stage'
import { twinGeometry } from '../twins/flagTwin'

const wave = { mode: 'xy', amplitude: 0.16, width: 3, height: 2, segments: [40, 30] }
const SECONDS = 0.4
const twin = twinGeometry({ ...wave, t: SECONDS * 0.625 })
const picture = plaid(256, 256)
const dataMap = (texels) => stockTexture(texels, { colorSpace: THREE.NoColorSpace })
const bumps = dataMap(
  paint(64, 64, (x, y) => [128 + 60 * Math.sin(x / 3), 128 + 60 * Math.sin(y / 3), 230, 255]),
)
const stripes = dataMap(paint(64, 64, (x) => (x % 32 < 24 ? [255, 255, 255, 255] : [0, 0, 0, 255])))
const side = THREE.DoubleSide
const map = stockTexture(picture)
const allMaps = {
  side,
  map,
  normalMap: bumps,
  alphaMap: stripes,
  alphaTest: 0.5,
  emissiveMap: map,
  emissive: '#421',
}

const One = (props) => <WavingFlag {...wave} {...props} />
const Many = (props) => <WavingFlags {...wave} flags={[{ phase: 0 }]} resolution={256} {...props} />

/** Draws at a moment after the mount, once every picture is up. */
async function shootLater(stage, element) {
  await stage.shoot(element, 0)
  const flags = stage.scene.getObjectByProperty('isInstancedMesh', true)
  await stage.until(() => expect(flags ? hiddenFlagCount(flags) : 0).toBe(0))
  return stage.frame(SECONDS)
}

const lit = (subject) => (
  <>
    {lightings.directional}
    {lightings.hemisphere}
    {subject}
  </>
)

const materials = {
  basic: () => new THREE.MeshBasicMaterial({ side, map, alphaMap: stripes, transparent: true }),
  Lambert: () => new THREE.MeshLambertMaterial(allMaps),
  Phong: () => new THREE.MeshPhongMaterial(allMaps),
  toon: () => new THREE.MeshToonMaterial({ side, map }),
  matcap: () => new THREE.MeshMatcapMaterial({ side, matcap: map, normalMap: bumps }),
  normal: () => new THREE.MeshNormalMaterial({ side }),
  standard: () => new THREE.MeshStandardMaterial({ ...allMaps, roughness: 0.5 }),
  physical: () => new THREE.MeshPhysicalMaterial({ ...allMaps, sheen: 1, sheenColor: 'white' }),
}
if (nodeRenderer) {
  materials['a node material with nodes of its own'] = async () => {
    const { MeshStandardNodeMaterial, TSL } = await import('three/webgpu')
    const { positionLocal, uv, vec3 } = TSL
    const positionNode = positionLocal.mul(vec3(1, 0.8, 2))
    return new MeshStandardNodeMaterial({ side, colorNode: vec3(uv(), 0.5), positionNode })
  }
} else {
  materials['one with its own onBeforeCompile'] = () =>
    Object.assign(new THREE.MeshLambertMaterial({ side, map }), {
      onBeforeCompile(shader) {
        shader.vertexShader = shader.vertexShader.replace(
          '#include <begin_vertex>',
          '$&\ntransformed *= vec3(1, .8, 2);',
        )
        shader.fragmentShader = shader.fragmentShader.replace(
          '#include <map_fragment>',
          '$&\ndiffuseColor.rgb = sampledDiffuseColor.brg;',
        )
      },
    })
  materials['a ShaderMaterial'] = () =>
    new THREE.ShaderMaterial({
      side,
      uniforms: { tint: { value: 0.7 } },
      vertexShader:
        'varying vec3 n; void main() { n = normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }',
      fragmentShader:
        'varying vec3 n; uniform float tint; void main() { gl_FragColor = vec4(abs(n.xy), tint, 1); }',
    })
}

test.each(Object.keys(materials))(
  '%s waves on the GPU as on a displaced plane, and is left as it was',
  async (name) => {
    const material = await materials[name]()
    const before = { ...material, uniforms: { ...material.uniforms } }
    const points = spyOnPoints()
    const stage = await createStage({ camera: oblique })
    const expected = await stage.shoot(lit(<mesh geometry={twin} material={material} />))
    for (const Flag of [One, Many]) {
      const flagStage = await createStage({ camera: oblique })
      expectAlike(await shootLater(flagStage, lit(<Flag material={material} />)), expected, { tolerance: 6 })
    }
    const { version, _listeners } = material
    expect({ ...material, uniforms: { ...material.uniforms } }).toEqual({ ...before, version, _listeners })
    expect(points).not.toHaveBeenCalled()
  },
)

describe.each([
  ['one flag', One],
  ['many flags', Many],
])('%s', (_, Flag) => {
  test("a child material takes the component's map, follows later changes, and gives way again", async () => {
    const stage = await createStage({ camera: oblique })
    const own = stockTexture(noise(4, 4))
    const scene = (color) => (
      <>
        {lit(null)}
        <Flag map={picture}>{color && <meshLambertMaterial side={side} map={own} color={color} />}</Flag>
      </>
    )
    const plain = await shootLater(stage, scene())
    const red = await stage.shoot(scene('#f88'))
    const green = await stage.shoot(scene('#8f8'))
    expectSameBytes(await stage.shoot(scene()), plain)
    for (const [drawn, color] of [
      [red, '#f88'],
      [green, '#8f8'],
    ]) {
      const material = new THREE.MeshLambertMaterial({ side, map, color })
      expectAlike(drawn, await stage.shoot(lit(<mesh geometry={twin} material={material} />)), {
        tolerance: 6,
      })
    }
  })

  test('two materials of one class each keep their own settings', async () => {
    const stage = await createStage({ camera: oblique })
    const [smooth, faceted] = [false, true].map(
      (flatShading) => new THREE.MeshNormalMaterial({ flatShading }),
    )
    const stock = (material) => stage.shoot(<mesh geometry={twin} material={material} />)
    const expected = [await stock(smooth), await stock(faceted)]
    for (const [i, material] of [smooth, faceted].entries())
      expectAlike(await shootLater(stage, <Flag material={material} />), expected[i], { tolerance: 6 })
    expectUnlike(expected[0], expected[1], { tolerance: 6 })
  })

  test('another mesh that shares the material stays flat', async () => {
    const stage = await createStage({ camera: oblique })
    const material = new THREE.MeshBasicMaterial({ side, map })
    const plane = <mesh key="plane" geometry={new THREE.PlaneGeometry(3, 2, 9, 9)} material={material} />
    const alone = await stage.shoot([plane])
    const hidden = <Flag key="flag" material={material} position-z={-1} scale={0.2} />
    expectSameBytes(await shootLater(stage, [plane, hidden]), alone)
  })

  test.each(['directional', 'point'])(
    "a %s light's shadow follows the wave and the material's holes",
    async (light) => {
      const stage = await createStage(shadowView)
      const material = new THREE.MeshLambertMaterial({
        side,
        map: stockTexture(swallowtail()),
        alphaTest: 0.5,
      })
      const scene = (subject) => <ShadowScene light={light}>{subject}</ShadowScene>
      const cast = await shootLater(stage, scene(<Flag material={material} castShadow />))
      const empty = await stage.shoot(scene(null))
      expectAlike(cast, await stage.shoot(scene(<mesh geometry={twin} material={material} castShadow />)), {
        empty,
      })
    },
  )

  test('a material that cannot take the wave gets an error that says why, and the default is drawn', async () => {
    const stage = await createStage()
    const onError = vi.fn()
    const material = new THREE.RawShaderMaterial()
    const drawn = await shootLater(stage, <Flag material={material} onError={onError} />)
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
      expect.stringMatching(/^WavingFlags?: material cannot be used: .*RawShaderMaterial.*; use a/),
    ])
    expect(covered(drawn)).toBeGreaterThan(3000)
  })

  test('under an override material it has the drawn pose from the first frame', async () => {
    const stage = await createStage({ camera: oblique })
    stage.scene.overrideMaterial = nodeRenderer
      ? new (await import('three/webgpu')).MeshNormalNodeMaterial({ side })
      : new THREE.MeshNormalMaterial({ side })
    const first = await stage.shoot(<Flag color="red" />, SECONDS)
    expectUnlike(stage.frame(0.9), first)
    expectAlike(first, await stage.shoot(<mesh geometry={twin} />))
  })
})

// drei's targets are made for WebGLRenderer.
if (!nodeRenderer) {
  test("a drei <RenderTexture> works as the material's map", async () => {
    const stage = await createStage({ camera: oblique })
    const material = (
      <meshBasicMaterial side={side}>
        <RenderTexture attach="map" width={64} height={64} samples={0}>
          <color attach="background" args={['navy']} />
          <mesh rotation-z={0.4} geometry={new THREE.PlaneGeometry(2, 1)} />
        </RenderTexture>
      </meshBasicMaterial>
    )
    const drawn = await shootLater(stage, <One>{material}</One>)
    expect(new Set(new Uint32Array(drawn.data.buffer)).size).toBeGreaterThan(3)
    expectAlike(drawn, await stage.shoot(<mesh geometry={twin}>{material}</mesh>))
  })

  test('ambient occlusion, a normal pass, an outline and contact shadows see the drawn pose from the first frame', async () => {
    const { ContactShadows } = await import('@react-three/drei')
    const { EffectComposer } = await import('three/addons/postprocessing/EffectComposer.js')
    const { OutlinePass } = await import('three/addons/postprocessing/OutlinePass.js')
    const post = await import('postprocessing')
    let occlusion
    const passes = {
      ambientOcclusion({ gl, scene, state: { camera } }) {
        // One composer for all subjects, because each draws its own noise.
        if (!occlusion) {
          const normals = new post.NormalPass(scene, camera)
          const effect = new post.SSAOEffect(camera, normals.texture, {
            radius: 0.3,
            intensity: 4,
            luminanceInfluence: 0,
          })
          occlusion = new post.EffectComposer(gl)
          for (const pass of [
            new post.RenderPass(scene, camera),
            normals,
            new post.EffectPass(camera, effect),
          ])
            occlusion.addPass(pass)
        }
        occlusion.render()
      },
      normal({ gl, scene, state }) {
        const pass = new post.NormalPass(scene, state.camera)
        pass.renderToScreen = true
        pass.render(gl, null, null)
      },
      outline({ gl, scene, state }) {
        const selected = [scene.getObjectByName('subject')]
        const composer = new EffectComposer(gl)
        composer.addPass(new OutlinePass(new THREE.Vector2(256, 192), scene, state.camera, selected))
        composer.render()
      },
    }
    const subjects = [
      <mesh name="subject" geometry={twin} material={new THREE.MeshBasicMaterial({ color: 'red', side })} />,
      <One name="subject" color="red" shading="flat" time={SECONDS} />,
      <Many name="subject" color="red" shading="flat" time={SECONDS} />,
    ]
    for (const [name, run] of Object.entries(passes)) {
      const stage = await createStage({ camera: oblique })
      const images = []
      for (const subject of subjects) {
        await stage.render(subject)
        stage.gl.clear()
        run(stage)
        images.push(stage.read())
      }
      await stage.render(null)
      stage.gl.clear()
      if (name !== 'outline') run(stage)
      const empty = stage.read()
      for (const image of images.slice(1)) expectAlike(image, images[0], { empty, tolerance: 6 })
    }

    const stage = await createStage({ camera: { position: [0, -0.5, 0.01], fov: 120 } })
    const contactShadow = async (subject, key) => {
      await stage.render(
        <group key={key}>
          <group position-y={0.5} rotation-x={Math.PI / 2}>
            {subject}
          </group>
          <ContactShadows frames={1} scale={4} far={1} blur={0} resolution={128} />
        </group>,
      )
      stage.advance()
      stage.scene.getObjectByName('subject').visible = false
      stage.state.camera.position.set(0, 1.2, 0.01)
      stage.state.camera.lookAt(0, 0, 0)
      return stage.frame()
    }
    const expected = await contactShadow(subjects[0], 0)
    for (const key of [1, 2]) expectAlike(await contactShadow(subjects[key], key), expected)
  })
}

test('rays follow the wave under a given material, and respect its side', async () => {
  const stage = await createStage()
  const ref = createRef()
  await shootLater(stage, <One ref={ref} material={new THREE.MeshBasicMaterial()} />)
  const hitFrom = (z, mesh) =>
    new THREE.Raycaster(
      new THREE.Vector3(0.4, 0.3, z),
      new THREE.Vector3(0, 0, -z).normalize(),
    ).intersectObject(mesh)
  expect(hitFrom(5, ref.current)[0].point.z).toBeCloseTo(hitFrom(5, new THREE.Mesh(twin))[0].point.z, 5)
  expect(hitFrom(-5, ref.current)).toEqual([])
})

const veil = paint(16, 16, (x) => [255, 80, 0, x < 4 ? 0 : 90])

describe.each([
  ['a flag', (props) => <One time={SECONDS} {...props} />],
  ['water', (props) => <QuakeWater time={SECONDS} {...props} />],
])('the material of %s', (_, Subject) => {
  async function mount(props) {
    const stage = await createStage({ width: 96, height: 72, camera: oblique })
    const ref = createRef()
    const image = await stage.shoot(<Subject ref={ref} map={picture} {...props} />)
    return { stage, mesh: ref.current, image }
  }

  test.each(['default', 'given'])('keeps its effect when hooks are wrapped: %s', async (kind) => {
    const material = kind === 'given' ? new THREE.MeshBasicMaterial({ side }) : undefined
    const { stage, mesh } = await mount({ material })
    const hook = vi.fn(mesh.material.onBeforeRender.bind(undefined))
    const { onBeforeCompile } = mesh.material
    mesh.material.onBeforeRender = hook
    mesh.material.onBeforeCompile = (...args) => onBeforeCompile(...args)
    mesh.material.needsUpdate = true
    mesh.time = 2
    const hooked = stage.frame()
    // WebGPURenderer calls no material's hook.
    expect(hook).toHaveBeenCalledTimes(nodeRenderer ? 0 : 1)
    expectAlike(hooked, (await mount({ material: material?.clone(), time: 2 })).image)
  })

  test('passes needsUpdate on, and clones as a stock one does', async () => {
    const settings = { side: THREE.BackSide, depthWrite: false, wireframe: true, fog: false }
    const { mesh } = await mount()
    Object.assign(mesh.material, settings)
    for (const clone of [mesh.material.clone(), mesh.clone().material]) expect(clone).toMatchObject(settings)

    const given = (mesh.material = new THREE.MeshBasicMaterial(settings))
    const { version } = given
    mesh.material.needsUpdate = true
    expect(given.version).toBe(version + 1)
    expect(mesh.material.clone()).toMatchObject({ ...settings, map: null })
  })

  test('blends a translucent picture unless it has an alpha test, and is left as it was', async () => {
    const material = new THREE.MeshBasicMaterial({ side })
    const { stage, mesh } = await mount({ material })
    mesh.map = veil
    const blended = stage.frame()
    expect([mesh.snapshot().material.transparent, material.transparent]).toEqual([true, false])
    material.alphaTest = 0.5
    expect(covered(stage.frame())).toBe(0)
    const transparent = new THREE.MeshBasicMaterial({ side, transparent: true })
    expectAlike(blended, (await mount({ map: veil, material: transparent })).image)
  })
})

if (!nodeRenderer) {
  test.each(['mesh', 'material'])(
    "a %s's hook that throws under an override spoils no grid",
    async (kind) => {
      const stage = await createStage({ camera: oblique, fresh: true })
      const ref = createRef()
      const other = <One key="other" time={SECONDS} />
      const before = await stage.shoot([other])
      await stage.shoot([<One key="thrower" ref={ref} renderOrder={-1} />, other])
      stage.scene.overrideMaterial = new THREE.MeshNormalMaterial()
      const thrower = kind === 'mesh' ? ref.current : stage.scene.overrideMaterial
      thrower.onBeforeRender = () => {
        throw new Error('in a hook')
      }
      expect(() => stage.gl.render(stage.scene, stage.state.camera)).toThrow('in a hook')
      stage.scene.overrideMaterial = null
      expectSameBytes(await stage.shoot([other]), before)
    },
  )
}
