import { RenderTexture } from '@react-three/drei'
import { createRef } from 'react'
import { QuakeWater, useQuakeWaterTexture } from 'sinekit'
import { createLiquid } from 'sinekit/core'
import * as THREE from 'three'
import { expect, inject, test, vi } from 'vitest'
import { expectConsoleError } from '../support/console'
import { ShadowScene, shadowView } from '../support/lights'
import {
  dataTile,
  texels,
  throughGltf,
  tile,
  twinMaterial,
  twinTexture,
  worldPlane,
} from '../support/liquidTwin'
import { swallowtail } from '../support/pictures'
import { expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, nodeRenderer } from '../support/stage'
import { watchUploads } from '../support/water'

const small = { width: 128, height: 96, camera: { position: [0.7, 0.5, 2.6] } }
const plane = new THREE.PlaneGeometry(4, 3)
const AT = 2

const lit = (children) => (
  <>
    <directionalLight position={[3, 2, 2]} intensity={2.5} />
    {children}
  </>
)

/** Mounts the water, and looks at a later moment. */
async function shootLater(stage, element) {
  await stage.shoot(element, 0)
  return stage.frame(AT)
}

const twinOf = (material, options = {}, geometry = plane) => (
  <mesh geometry={geometry} material={twinMaterial(material, options, AT)} />
)

const map = () => tile(texels.color)
const normalMap = () => dataTile(texels.normal)

function allMaps() {
  const emissiveMap = tile(texels.glow, { magFilter: THREE.NearestFilter })
  emissiveMap.repeat.set(2, 3)
  emissiveMap.offset.set(0.3, 0.1)
  return {
    map: map(),
    emissive: 'white',
    emissiveMap,
    alphaMap: dataTile(texels.holes),
    alphaTest: 0.5,
    normalMap: normalMap(),
    lightMap: tile(texels.light),
  }
}

async function ownShader() {
  if (!nodeRenderer) {
    const onBeforeCompile = (shader) => {
      shader.fragmentShader = shader.fragmentShader.replace(
        '#include <map_fragment>',
        'diffuseColor *= texture2D(map, vMapUv).gbra;',
      )
    }
    return Object.assign(new THREE.MeshBasicMaterial({ map: map() }), { onBeforeCompile })
  }
  const { MeshBasicNodeMaterial, TSL } = await import('three/webgpu')
  return new MeshBasicNodeMaterial({ map: map(), colorNode: TSL.materialColor.gbra })
}

const materials = {
  basic: () => new THREE.MeshBasicMaterial({ map: map(), color: '#fc8', aoMap: dataTile(texels.light) }),
  Lambert: () => new THREE.MeshLambertMaterial(allMaps()),
  Phong: () => new THREE.MeshPhongMaterial({ map: map(), specularMap: dataTile(texels.holes) }),
  toon: () => new THREE.MeshToonMaterial({ map: map() }),
  matcap: () => new THREE.MeshMatcapMaterial({ map: map() }),
  normal: () => new THREE.MeshNormalMaterial({ normalMap: normalMap() }),
  standard: () =>
    new THREE.MeshStandardMaterial({ normalMap: normalMap(), roughnessMap: dataTile(texels.color) }),
  physical: () =>
    new THREE.MeshPhysicalMaterial({ sheen: 1, sheenColor: 'white', sheenColorMap: map(), map: map() }),
  'own shader': ownShader,
}

test.each(Object.keys(materials))('a %s material has its maps warped', async (name) => {
  const stage = await createStage(small)
  const material = await materials[name]()
  const water = await shootLater(stage, lit(<QuakeWater geometry={plane} material={material} />))
  expectAlike(water, await stage.shoot(lit(twinOf(material))))
  expectUnlike(water, await stage.shoot(lit(<mesh geometry={plane} material={material} />)))
})

test.each(['cpu', 'gpu'])('all maps follow quake mode and flow, on the %s', async (backend) => {
  const stage = await createStage(small)
  const material = materials.Lambert()
  const options = { mode: 'quake', flow: [0.15, -0.1] }
  const water = <QuakeWater geometry={plane} material={material} backend={backend} {...options} />
  expectAlike(await shootLater(stage, lit(water)), await stage.shoot(lit(twinOf(material, options))))
})

test.each([
  [
    'all maps',
    () => new THREE.MeshLambertMaterial({ ...allMaps(), lightMap: tile(texels.light, { channel: 1 }) }),
  ],
  ['a bump map', () => new THREE.MeshNormalMaterial({ bumpMap: dataTile(texels.color), bumpScale: 4 })],
])('align="world" lays %s, whatever the UVs', async (_, create) => {
  const stage = await createStage(small)
  const material = create()
  const geometry = plane.clone().setAttribute('uv1', plane.attributes.uv)
  geometry.deleteAttribute('uv')
  const water = <QuakeWater geometry={geometry} material={material} align="world" position={[0.3, 0.2, 0]} />
  const twin = twinOf(material, {}, worldPlane(4, 3, 0.3, 0.2))
  expectAlike(await shootLater(stage, lit(water)), await stage.shoot(lit(twin)))
})

test.each(['uv', 'world'])('the shadow has the warped holes, with align="%s"', async (align) => {
  const stage = await createStage({ ...small, ...shadowView })
  const material = new THREE.MeshBasicMaterial({
    alphaMap: dataTile(texels.holes),
    alphaTest: 0.5,
    side: THREE.DoubleSide,
  })
  const twin = (
    <mesh
      castShadow
      geometry={align === 'uv' ? plane : worldPlane(4, 3)}
      material={twinMaterial(material, {}, AT)}
    />
  )
  const scene = (child) => <ShadowScene light="directional">{child}</ShadowScene>
  const water = await shootLater(
    stage,
    scene(<QuakeWater castShadow geometry={plane} material={material} align={align} />),
  )
  expectAlike(water, await stage.shoot(scene(twin)))
  expectUnlike(water, await stage.shoot(scene(null)))
})

test("the options' picture takes the place of the map, and a material with no maps gets the built-in one", async () => {
  const stage = await createStage(small)
  const lava = tile(createLiquid('lava'), { magFilter: THREE.NearestFilter })
  const cutout = tile(swallowtail(), { magFilter: THREE.NearestFilter })
  const builtIn = tile(createLiquid('water'), { magFilter: THREE.NearestFilter })
  for (const [props, own, shown] of [
    [{ liquid: 'lava' }, map(), { map: lava }],
    [{ liquid: 'water' }, map(), { map: builtIn }],
    [{}, null, { map: builtIn }],
    [{ map: swallowtail() }, map(), { map: cutout, alphaTest: 0.5 }],
  ]) {
    const water = (
      <QuakeWater geometry={plane} time={AT} {...props}>
        <meshBasicMaterial color="#fc8" map={own} />
      </QuakeWater>
    )
    const twin = twinOf(new THREE.MeshBasicMaterial({ color: '#fc8', ...shown }))
    expectAlike(await stage.shoot(water), await stage.shoot(twin), { tolerance: 'map' in props ? 40 : 4 })
  }
})

test("the material's own map stays while the options' picture is on its way, and if that fails", async () => {
  const stage = await createStage(small)
  const [own, onError] = [map(), vi.fn()]
  const water = (picture) => (
    <QuakeWater geometry={plane} time={AT} map={picture} onError={onError}>
      <meshBasicMaterial map={own} />
    </QuakeWater>
  )
  const expected = await stage.shoot(water())
  expectAlike(await stage.shoot(water(new THREE.Texture())), expected)
  await stage.render(water(`${inject('fileServer')}/gone.png`))
  await stage.until(() => expect(onError).toHaveBeenCalled())
  expectAlike(stage.frame(), expected)
})

test('on its own plane, the maps tile as a map prop does', async () => {
  const stage = await createStage(small)
  const texture = map()
  const plain = await stage.shoot(<QuakeWater map={texture} time={AT} tileSize={1.5} filter="pixel" />)
  const material = new THREE.MeshBasicMaterial({ map: texture, toneMapped: false })
  expectAlike(
    plain,
    await stage.shoot(<QuakeWater material={material} time={AT} tileSize={1.5} filter="pixel" />),
  )
})

test('a RenderTexture is warped, and a snapshot reads it where the renderer can', async () => {
  const stage = await createStage(small)
  const ref = createRef()
  const screen = (picture) => (
    <meshBasicMaterial>
      <RenderTexture
        attach="map"
        width={32}
        height={32}
        samples={0}
        wrapS={THREE.RepeatWrapping}
        wrapT={THREE.RepeatWrapping}
      >
        <primitive attach="background" object={picture} />
      </RenderTexture>
    </meshBasicMaterial>
  )
  // A render target's first row is its bottom one under WebGL, and its top one under WebGPU.
  const picture = tile(texels.color, { flipY: nodeRenderer })
  const water = await shootLater(
    stage,
    <QuakeWater ref={ref} geometry={plane}>
      {screen(picture)}
    </QuakeWater>,
  )
  const snapshot = ref.current.snapshot()
  expectAlike(water, await stage.shoot(<mesh geometry={plane}>{screen(twinTexture(picture, {}, AT))}</mesh>))

  if (nodeRenderer) expect(snapshot.material.map.isRenderTargetTexture).toBe(true)
  else expectAlike(water, await stage.shoot(<primitive object={await throughGltf(snapshot)} />))
})

test('the material is never changed, its changes are followed, and another mesh that has it stays still', async () => {
  const stage = await createStage(small)
  const material = new THREE.MeshBasicMaterial({ map: map() })
  const before = { ...material, _listeners: undefined, repeat: material.map.repeat.clone() }
  const both = (left) => (
    <>
      {left}
      <mesh geometry={plane} material={material} position-x={2} />
    </>
  )
  const water = <QuakeWater geometry={plane} material={material} position-x={-2} time={AT} />
  const twin = () => <group position-x={-2}>{twinOf(material)}</group>
  const frames = [await stage.shoot(both(water))]
  const twins = [twin()]
  expect({ ...material, _listeners: undefined, repeat: material.map.repeat }).toEqual(before)

  for (const change of [
    () => material.color.set('#8cf'),
    () => material.map.repeat.set(2, 1),
    () => (material.map = tile(texels.glow)),
  ]) {
    change()
    frames.push(stage.frame())
    twins.push(twin())
  }
  // The still half shows the material as it is now, so each twin is compared with the last state of that.
  expectAlike(frames[3], await stage.shoot(both(twins[3])))
  for (let i = 0; i < 3; i++) expectAlike(leftOf(frames[i]), leftOf(await stage.shoot(both(twins[i]))))
})

const leftOf = ({ data, width }) => ({
  data: data.map((byte, i) => ((i >> 2) % width < width * 0.45 ? byte : 0)),
})

test('a map that arrives late is warped then', async () => {
  const stage = await createStage(small)
  const texture = map()
  const { image } = texture
  const late = Object.assign(new THREE.DataTexture(), { version: 0 })
  for (const field of ['colorSpace', 'flipY', 'magFilter', 'minFilter']) late[field] = texture[field]
  const material = new THREE.MeshBasicMaterial({ map: late })
  await stage.shoot(<QuakeWater geometry={plane} material={material} />, 0)
  Object.assign(late, { image, needsUpdate: true })
  expectAlike(stage.frame(AT), await stage.shoot(twinOf(new THREE.MeshBasicMaterial({ map: texture }))))
})

test('one texture in two slots is one warp, swaps create nothing, and all is freed', async () => {
  const stage = await createStage({ ...small, fresh: true })
  const ref = createRef()
  const texture = dataTile(texels.color)
  const material = new THREE.MeshBasicMaterial({ map: texture, alphaMap: texture })
  const black = new THREE.MeshBasicMaterial({ color: 'black' })
  await stage.shoot(<mesh geometry={plane} material={black} />, 0)
  const atStart = stage.live
  await stage.shoot(<QuakeWater ref={ref} geometry={plane} material={material} />, 0)
  const uploads = watchUploads(stage)
  const shown = stage.frame(1)
  expect(uploads()).toEqual([32 * 32 * 4])

  const swap = () => {
    const saved = ref.current.material
    ref.current.material = black
    stage.gl.render(stage.scene, stage.state.camera)
    const drawn = ref.current.material
    ref.current.material = saved
    expectSameBytes(stage.frame(), shown)
    return {
      drawn: drawn.uuid,
      saved: saved.uuid,
      maps: [drawn.map.id, saved.map.id],
      version: saved.version,
      ...stage.live,
    }
  }
  const first = swap()
  uploads()
  for (let i = 0; i < 5; i++) expect(swap()).toEqual(first)
  expect(uploads()).toEqual([])

  await stage.shoot(<mesh geometry={plane} material={black} />)
  expect(stage.live).toEqual(atStart)
})

test.each(['uv', 'world'])(
  'a snapshot with align="%s" comes back from glTF with every map',
  async (align) => {
    const stage = await createStage(small)
    const ref = createRef()
    const { map, emissiveMap } = allMaps()
    expectConsoleError('Merged metalnessMap and roughnessMap')
    // The exporter ignores `flipY` on a DataTexture, and this one is passed on as it is.
    const aoMap = dataTile(texels.light, { flipY: false })
    const material = new THREE.MeshStandardMaterial({
      map,
      emissiveMap,
      emissive: 'white',
      aoMap,
      roughnessMap: dataTile(texels.color),
    })
    const scene = (child) => (
      <>
        <ambientLight intensity={2} />
        {lit(child)}
      </>
    )
    const props = { material, align, mode: 'quake', flow: [0.1, 0.2], height: 3, 'position-x': 0.3 }
    const water = await shootLater(stage, scene(<QuakeWater ref={ref} {...props} />))
    const loaded = await throughGltf(ref.current.snapshot())
    expectAlike(water, await stage.shoot(scene(<primitive object={loaded} />)))
  },
)

test.each(['cpu', 'gpu'])(
  'snapshots of the default water and of the texture survive glTF, on the %s',
  async (backend) => {
    const stage = await createStage(small)
    const options = { map: texels.color, mode: 'quake', flow: [0.1, 0.2], backend, time: AT }
    const ref = createRef()
    const water = await stage.shoot(<QuakeWater ref={ref} {...options} toneMapped />)
    const loaded = await throughGltf(ref.current.snapshot())
    expectAlike(water, await stage.shoot(<primitive object={loaded} />))

    function Textured() {
      const map = useQuakeWaterTexture({ ...options, repeat: [2, 1] })
      return (
        <mesh ref={ref} geometry={plane}>
          <meshBasicMaterial map={map} />
        </mesh>
      )
    }
    const textured = await stage.shoot(<Textured />)
    const still = new THREE.Mesh(
      plane,
      new THREE.MeshBasicMaterial({ map: ref.current.material.map.snapshot() }),
    )
    expectAlike(textured, await stage.shoot(<primitive object={await throughGltf(still)} />))
  },
)

test('translucent water on a box shows the faces that a stock material does', async () => {
  const stage = await createStage(small)
  const ref = createRef()
  const box = new THREE.BoxGeometry(1.5, 1.5, 1.5).rotateY(2.5)
  const props = { ref, map: map(), opacity: 0.5, time: AT, filter: 'smooth' }
  const water = await stage.shoot(<QuakeWater {...props} geometry={box} />)
  const snapshot = ref.current.snapshot()
  expect(snapshot.material).toMatchObject({ forceSinglePass: false, side: THREE.DoubleSide })
  expectAlike(water, await stage.shoot(<primitive object={snapshot} />))
  await stage.shoot(<QuakeWater {...props} />)
  expect(ref.current.material.forceSinglePass).toBe(true)
})

test("a snapshot keeps a texture's nearest filter", async () => {
  const stage = await createStage(small)
  const ref = createRef()
  const filters = { magFilter: THREE.NearestFilter, minFilter: THREE.NearestFilter }
  const map = tile(texels.color, filters)
  await stage.shoot(<QuakeWater ref={ref} map={map} />)
  expect(ref.current.snapshot().material.map.magFilter).toBe(THREE.NearestFilter)
  ref.current.map = undefined
  ref.current.material = new THREE.MeshBasicMaterial({ map })
  stage.frame()
  expect(ref.current.snapshot().material.map).toMatchObject(filters)
})
