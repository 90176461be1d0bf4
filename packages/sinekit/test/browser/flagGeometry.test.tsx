import { createRef } from 'react'
import { Flagpole, WavingFlag, WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { describe, expect, test } from 'vitest'
import { hiddenFlagCount } from '../support/internals'
import { lightings } from '../support/lights'
import { expectQuarters, plaid, quarters, stockTexture, swallowtail } from '../support/pictures'
import { agreement, expectAlike, expectUnlike, extent } from '../support/pixels'
import { behind, createStage, flatView, oblique } from '../support/stage'
import { waveHeight } from '../twins/flagTwin'

const wave = { mode: 'xy', amplitude: 0.15, waves: 1.5, pin: 'left' }
const moment = { time: 0, phase: 0.3 }
const map = stockTexture(plaid())
const material = new THREE.MeshLambertMaterial({ map, side: THREE.DoubleSide })

function reshaped(geometry, move) {
  const { position } = geometry.attributes
  const point = new THREE.Vector3()
  for (let i = 0; i < position.count; i++) position.setXYZ(i, ...move(point.fromBufferAttribute(position, i)))
  return geometry
}

const pennant = () =>
  reshaped(new THREE.PlaneGeometry(3, 2, 30, 16), (p) => p.setY(p.y * (0.55 - p.x / 3))).translate(
    0.3,
    0.2,
    0.1,
  )

function tatteredBanner() {
  const geometry = reshaped(new THREE.BoxGeometry(3, 2, 0.12, 30, 20, 1), (p) =>
    p.setX(p.x - (p.x + 1.5) * 0.06 * (1 + Math.sin(9 * p.y))),
  )
  geometry.clearGroups()
  geometry.attributes.uv.applyMatrix3(new THREE.Matrix3().setUvTransform(0.5, 0.25, 0.4, 0.5, 0, 0, 0))
  return geometry
}

/** As gltfpack writes one: normalised shorts, with the size in the node's scale. */
function quantised() {
  const geometry = new THREE.PlaneGeometry(2, 1.4, 30, 16)
  for (const name of ['position', 'normal']) {
    const { array } = geometry.attributes[name]
    const padded = Int16Array.from({ length: (array.length / 3) * 4 }, (_, i) =>
      i % 4 < 3 ? array[(i >> 2) * 3 + (i % 4)] * 32767 : 0,
    )
    geometry.setAttribute(
      name,
      new THREE.InterleavedBufferAttribute(new THREE.InterleavedBuffer(padded, 4), 3, 0, true),
    )
  }
  return geometry
}

/** An upright geometry, waved a vertex at a time. Normals come from three neighbouring points. */
function twinOf(upright) {
  const { position, normal, uv } = upright.attributes
  const box = new THREE.Box3().setFromBufferAttribute(position)
  const [size, center] = [box.getSize(new THREE.Vector3()), box.getCenter(new THREE.Vector3())]
  const onSheet = (x, y) =>
    new THREE.Vector3(
      x,
      y,
      center.z + waveHeight({ ...wave, t: 0.3 }, (x - box.min.x) / size.x, (y - box.min.y) / size.y),
    )
  const [positions, normals] = [[], []]
  for (let i = 0; i < position.count; i++) {
    const { x, y, z } = new THREE.Vector3().fromBufferAttribute(position, i)
    const alongX = onSheet(x + 1e-5, y)
      .sub(onSheet(x, y))
      .multiplyScalar(1e5)
    const alongY = onSheet(x, y + 1e-5)
      .sub(onSheet(x, y))
      .multiplyScalar(1e5)
    const facing = alongX.clone().cross(alongY).normalize()
    positions.push(...onSheet(x, y).addScaledVector(facing, z - center.z))
    const frame = new THREE.Matrix3().getNormalMatrix(new THREE.Matrix4().makeBasis(alongX, alongY, facing))
    normals.push(...new THREE.Vector3().fromBufferAttribute(normal, i).applyNormalMatrix(frame))
  }
  return new THREE.BufferGeometry()
    .setIndex(upright.index)
    .setAttribute('uv', uv)
    .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new THREE.Float32BufferAttribute(normals, 3))
}

const contentOf = ({ attributes, boundingBox }) =>
  JSON.stringify([Object.entries(attributes).map(([name, { array }]) => [name, [...array]]), boundingBox])

const lit = (subject) => (
  <>
    {lightings.directional}
    {lightings.hemisphere}
    {subject}
  </>
)

test.each([
  ['a pennant', pennant],
  ['a pennant with no index', () => pennant().toNonIndexed()],
  ['a tattered banner with thickness and atlas UVs', tatteredBanner],
  ['a quantised one', quantised],
  ['a pennant that lies in XZ', pennant, (geometry) => geometry.rotateX(-Math.PI / 2)],
  ['a banner that lies in YZ', tatteredBanner, (geometry) => geometry.rotateY(Math.PI / 2)],
])('%s keeps its outline, size and UVs, and is never changed', async (_, create, turn = (same) => same) => {
  const stage = await createStage({ camera: oblique })
  const geometry = turn(create())
  const before = contentOf(geometry)
  const twin = new THREE.Mesh(turn(twinOf(create())), material)
  const expected = await stage.shoot(lit(<primitive object={twin} />))
  const shared = { ...wave, ...moment, geometry, material }
  const [one, many] = [createRef(), createRef()]

  // A second flag on the same geometry, in another pose and out of view.
  const other = <WavingFlag {...shared} phase={0.8} position-y={50} frustumCulled={false} />
  for (const [ref, flag] of [
    [one, <WavingFlag ref={one} {...shared} />],
    [many, <WavingFlags ref={many} {...shared} flags={[{ phase: 0 }]} />],
  ]) {
    expectAlike(
      await stage.shoot(
        lit(
          <>
            {other}
            {flag}
          </>,
        ),
      ),
      expected,
      { tolerance: 6 },
    )
    const raycaster = new THREE.Raycaster()
    raycaster.setFromCamera({ x: -0.05, y: 0.05 }, stage.state.camera)
    const [[hit], [twinHit]] = [ref.current, twin].map((mesh) => raycaster.intersectObject(mesh))
    expect(hit.point.distanceTo(twinHit.point) + hit.uv.distanceTo(twinHit.uv)).toBeLessThan(2e-3)
    expect(
      new THREE.Box3()
        .setFromObject(ref.current)
        .expandByScalar(1e-3)
        .containsBox(new THREE.Box3().setFromObject(twin)),
    ).toBe(true)
  }
  expect(contentOf(geometry)).toBe(before)
})

describe.each([
  ['one flag', WavingFlag],
  ['many flags', (props) => <WavingFlags flags={[{}]} {...props} />],
])('%s', (_, Flag) => {
  const still = { amplitude: 0, shading: 'flat', color: 'white' }

  test('width or height scales a geometry, and later changes to it are followed', async () => {
    const stage = await createStage(flatView)
    const geometry = new THREE.PlaneGeometry(2, 1, 4, 4)
    const size = async (props) =>
      extent(await stage.shoot(<Flag {...still} geometry={geometry} {...props} />))
    expect(await size()).toMatchObject({ width: 128, height: 64 })
    expect(await size({ width: 3 })).toMatchObject({ width: 192, height: 96 })
    expect(await size({ height: 0.5 })).toMatchObject({ width: 64, height: 32 })
    geometry.scale(1, 2, 1)
    expect(await size()).toMatchObject({ width: 128, height: 128 })
    expect(await size({ geometry: undefined, width: 1 })).toMatchObject({ width: 64, height: 48 })
  })

  test("a picture is upright on glTF's UVs, and on a geometry with none", async () => {
    const stage = await createStage(flatView)
    const downward = new THREE.PlaneGeometry(3, 2)
    downward.attributes.uv.applyMatrix3(new THREE.Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1))
    const bare = new THREE.PlaneGeometry(3, 2).deleteAttribute('uv').deleteAttribute('normal')
    for (const geometry of [downward, bare]) {
      await stage.render(<Flag {...still} geometry={geometry} map={quarters()} />)
      await stage.until(expectQuarters)
    }
  })
})

describe('snapshot', () => {
  async function throughGltf(object) {
    const file = await new GLTFExporter().parseAsync(object.snapshot(), { binary: true })
    return (await new GLTFLoader().parseAsync(file, '')).scene
  }
  const placed = { position: [0.2, 0.1, 0], 'rotation-z': 0.1, wind: 0.7, width: 2.5 }
  const entries = [
    { map: plaid(256, 256), position: [-1, 0.5, 0], scale: 0.5 },
    { color: '#28a03c', position: [0.8, -0.2, 0], scale: 0.6 },
  ]

  test.each([
    ['the built-in flag', (ref) => <WavingFlag ref={ref} {...placed} />],
    ['a lit cut-out', (ref) => <WavingFlag ref={ref} {...placed} map={swallowtail()} shading="lit" />],
    [
      'a contained logo with another back',
      (ref) => (
        <WavingFlag
          ref={ref}
          {...placed}
          height={2.5}
          fit="contain"
          background="navy"
          map={plaid()}
          backMap={plaid(64, 96)}
          shading="flat"
        />
      ),
    ],
    [
      'a given material and geometry',
      (ref) => (
        <WavingFlag ref={ref} {...placed} geometry={pennant()} map={plaid()}>
          <meshStandardMaterial side={THREE.DoubleSide} color="#fc8" />
        </WavingFlag>
      ),
    ],
    [
      'many flags',
      (ref) => <WavingFlags ref={ref} {...placed} flags={entries} resolution={256} shading="lit" />,
    ],
    [
      'a pole',
      (ref) => (
        <Flagpole ref={ref} position={[-0.5, -1.6, 0]} height={3}>
          <WavingFlag wind={0.7} width={1.6} map={plaid()} shading="lit" />
        </Flagpole>
      ),
    ],
  ])('of %s has the same pose and picture after a trip through glTF', async (_, subject) => {
    // glTF's unlit materials load with tone mapping on.
    const stage = await createStage({ camera: oblique, flat: true })
    const ref = createRef()
    const first = await stage.shoot(lit(subject(ref)), 0)
    await stage.until(() => expect(ref.current.isInstancedMesh ? hiddenFlagCount(ref.current) : 0).toBe(0))
    const views = (frame) =>
      [oblique, behind].map(({ position }) => {
        stage.state.camera.position.fromArray(position)
        stage.state.camera.lookAt(0, 0, 0)
        return frame()
      })
    const drawn = views(() => stage.frame(0.6))
    expectUnlike(first, drawn[0])
    await stage.render(lit(<primitive object={await throughGltf(ref.current)} />))
    // glTF keeps no anisotropy, which shows at the edges in a picture.
    views(stage.frame).forEach((image, i) =>
      expect(agreement(image, drawn[i], { tolerance: 16 }), `view ${i}`).toBeGreaterThan(0.93),
    )
  })
})
