import { QuakeWater, useLiquids } from 'sinekit'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { dataTile, tile } from '../support/liquidTwin'
import { paint } from '../support/pictures'
import { expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage } from '../support/stage'
import { reliefSlope } from '../twins/reliefTwin'

const size = { width: 128, height: 96 }
const front = { ...size, camera: { position: [1, 0.6, 3], fov: 55 } }
const behind = { ...size, camera: { position: [1, 0.6, -3], fov: 55 } }
const PHASE = 0.3
const still = { phase: PHASE, time: 0, relief: 0.8 }
const look = { roughness: 0.6, metalness: 0, toneMapped: false, side: THREE.DoubleSide }
const grey = paint(8, 8, () => [150, 150, 150, 255])
const lights = [3, -3].map((z) => <directionalLight key={z} position={[-2, 3, z]} intensity={2} />)

/** Two tiles each way, from the top left of a tile. `lean` is the slope of a normal map beneath. */
function normalMapOf(options, lean = [0, 0]) {
  const texels = paint(128, 128, (x, y) => {
    const [right, up] = reliefSlope({ ...still, ...options }, PHASE, (x + 0.5) / 64, (y + 0.5) / 64)
    const normal = new THREE.Vector3(lean[0] - right, lean[1] - up, 1).normalize()
    return [...normal.toArray().map((value) => Math.round(127.5 + 127.5 * value)), 255]
  })
  return dataTile(texels, { magFilter: THREE.LinearFilter })
}

/** A plane of two tiles each way, in a stock material. */
const Twin = ({ normalMap, ...props }) => (
  <mesh {...props}>
    <planeGeometry args={[4, 4]} />
    <meshStandardMaterial {...look} map={tile(grey)} normalMap={normalMap} />
  </mesh>
)

const shooter = (stage) => (element) =>
  stage.shoot(
    <>
      {lights}
      {element}
    </>,
  )

const Lit = (props) => (
  <QuakeWater shading="lit" roughness={0.6} toneMapped={false} map={grey} {...still} {...props} />
)

test('the default material is shaded as by a normal map of the formulas, in every mode', async () => {
  const shoot = shooter(await createStage(front))
  const flat = await shoot(<Lit relief={0} />)
  expectAlike(flat, await shoot(<Twin />))
  for (const mode of ['x', 'y', 'xy', 'yx', 'quake']) {
    const warp = { mode, amplitude: [0.1, 0.05], waves: [2, 1] }
    const water = await shoot(<Lit {...warp} />)
    expectAlike(water, await shoot(<Twin normalMap={normalMapOf(warp)} />))
    expectUnlike(water, flat)
  }
})

test('from behind, a crest is a trough', async () => {
  const shoot = shooter(await createStage(behind))
  expectAlike(await shoot(<Lit />), await shoot(<Twin normalMap={normalMapOf({})} />))
})

test('the waves slide with the flow', async () => {
  const shoot = shooter(await createStage(front))
  const normalMap = normalMapOf({})
  normalMap.offset.set(-0.15, 0.1)
  const water = await shoot(<Lit speed={0} time={1} flow={[0.3, -0.2]} />)
  expectAlike(water, await shoot(<Twin normalMap={normalMap} />))
})

test.each(['uv', 'world'])('it adds to the normal map of a given material, aligned by %s', async (align) => {
  const shoot = shooter(await createStage(front))
  const leaning = dataTile(paint(8, 8, () => [166, 102, 230, 255]))
  const lean = [38.5 / 102.5, -25.5 / 102.5]
  const material = new THREE.MeshStandardMaterial({ ...look, map: tile(grey), normalMap: leaning })
  const water = await shoot(<QuakeWater {...still} align={align} material={material} />)
  expectAlike(water, await shoot(<Twin normalMap={normalMapOf({}, lean)} />))
})

test('it tilts a clear coat', async () => {
  const shoot = shooter(await createStage(front))
  const coat = { ...look, color: 'black', specularIntensity: 0, clearcoat: 1, clearcoatRoughness: 0.5 }
  const material = new THREE.MeshPhysicalMaterial({ ...coat, map: tile(grey) })
  const twin = new THREE.MeshPhysicalMaterial({ ...coat, clearcoatNormalMap: normalMapOf({}) })
  const water = await shoot(<QuakeWater {...still} material={material} />)
  expectAlike(water, await shoot(<mesh geometry={new THREE.PlaneGeometry(4, 4)} material={twin} />))
  expectUnlike(water, await shoot(<QuakeWater {...still} relief={0} material={material} />))
})

test('in a level it follows the transform of the first map', async () => {
  const shoot = shooter(await createStage(front))
  const map = tile(grey)
  map.repeat.setScalar(2)
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), new THREE.MeshStandardMaterial({ ...look, map }))
  function Level() {
    useLiquids(mesh, () => still)
    return <primitive object={mesh} />
  }
  expectAlike(await shoot(<Level />), await shoot(<Twin normalMap={normalMapOf({})} />))
})

test('a tween compiles nothing, and an unlit surface ignores it', async () => {
  const stage = await createStage({ ...front, fresh: true })
  const shoot = shooter(stage)
  const material = new THREE.MeshLambertMaterial()
  const both = (relief) => (
    <>
      <Lit relief={relief} position-x={-2} />
      <QuakeWater {...still} relief={relief} material={material} position-x={2} />
    </>
  )
  const flat = await shoot(both(0))
  const { programs } = stage.live
  expectUnlike(await shoot(both(1)), flat)
  expect(stage.live.programs).toBe(programs)
  expectSameBytes(
    await shoot(<Lit shading="flat" liquid="lava" map={null} />),
    await shoot(<QuakeWater {...still} relief={0} liquid="lava" />),
  )
})
