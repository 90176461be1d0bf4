import fc from 'fast-check'
import { createRef, useLayoutEffect } from 'react'
import { QuakeWater, useLiquids, useQuakeWaterTexture } from 'sinekit'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { tile } from '../support/liquidTwin'
import { noise, quarters, stockTexture } from '../support/pictures'
import { expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, flatView } from '../support/stage'
import { readBack, tiled } from '../support/water'
import { warpTwin } from '../twins/warpTwin'

const PHASE = 0.3
const clamped = { edges: 'clamp', phase: PHASE, time: 0 }
const fullStage = { width: 4, height: 3 }

test.each(['x', 'y', 'xy', 'yx', 'quake'])('both back ends give the formulas in mode %s', async (mode) => {
  const stage = await createStage({ width: 16, height: 16 })
  const side = fc.integer({ min: 1, max: 40 })
  const fraction = fc.nat(20).map((n) => n / 20)
  await fc.assert(
    fc.asyncProperty(side, side, fraction, fraction, fc.boolean(), async (width, height, x, y, flipY) => {
      const map = noise(width, height)
      const warp = { ...clamped, mode, amplitude: [x, y] }
      const refs = { cpu: createRef(), gpu: createRef() }
      await stage.shoot(
        ['cpu', 'gpu'].map((backend) => (
          <QuakeWater key={backend} ref={refs[backend]} {...warp} map={map} flipY={flipY} backend={backend} />
        )),
      )
      for (const { current } of Object.values(refs))
        expectSameBytes(await readBack(stage, current.texture), warpTwin(map, warp, PHASE))
    }),
    { seed: 1996, numRuns: 5 },
  )
})

test('the picture fills the plane once, whatever tileSize and flow say', async () => {
  const stage = await createStage(flatView)
  const map = noise(64, 48)
  for (const mode of ['xy', 'quake']) {
    const props = { ...fullStage, ...clamped, map, mode, speed: 0, time: 1, flow: [0.3, 0.2], tileSize: 1 }
    const twin = tiled(warpTwin(map, props, PHASE), 4)
    expectAlike(await stage.shoot(<QuakeWater {...props} />), twin, { tolerance: 1 })
  }
})

// Texels so large that a filter which wrapped would tint a wide border.
const coarse = quarters(8, 6)
const smooth = { ...clamped, filter: 'smooth', mode: 'quake' }
const plane = new THREE.PlaneGeometry(4, 3)
const basic = (map) => new THREE.MeshBasicMaterial({ map, toneMapped: false })

function InHook(props) {
  const map = useQuakeWaterTexture({ ...props, map: coarse })
  return (
    <mesh geometry={plane}>
      <meshBasicMaterial map={map} toneMapped={false} />
    </mesh>
  )
}

const level = new THREE.Mesh(plane, basic(tile(coarse)))
function InLevel(props) {
  useLiquids(level, () => props)
  return <primitive object={level} />
}

const given = basic(tile(coarse))
const users = {
  'the default material': (props) => <QuakeWater {...fullStage} {...props} map={coarse} />,
  'a given material': (props) => <QuakeWater {...fullStage} {...props} material={given} />,
  'the hook': InHook,
  'a level': InLevel,
}

test.each(Object.keys(users))('the filter brings nothing in at the border of %s', async (name) => {
  const stage = await createStage(flatView)
  const Subject = users[name]
  const map = stockTexture(warpTwin(coarse, smooth, PHASE), { magFilter: THREE.LinearFilter })
  const twin = await stage.shoot(<mesh geometry={plane} material={basic(map)} />)
  for (const backend of ['cpu', 'gpu']) {
    expectUnlike(await stage.shoot(<Subject {...smooth} backend={backend} edges="wrap" />), twin)
    expectAlike(await stage.shoot(<Subject {...smooth} backend={backend} />), twin)
  }
})

test('textures that differ only in their edges do not share a warp', async () => {
  const stage = await createStage({ width: 16, height: 16 })
  const map = noise(16, 16)
  const textures = {}
  function Holder({ edges }) {
    textures[edges] = useQuakeWaterTexture({ ...clamped, map, edges })
    // With the same sampling, only the option tells them apart.
    useLayoutEffect(() => void (textures[edges].wrapS = textures[edges].wrapT = THREE.ClampToEdgeWrapping))
    return null
  }
  await stage.shoot(['wrap', 'clamp'].map((edges) => <Holder key={edges} edges={edges} />))
  expect(textures.wrap.wrapS).toBe(textures.clamp.wrapS)
  for (const edges of ['wrap', 'clamp'])
    expectSameBytes(textures[edges].image, warpTwin(map, { edges }, PHASE))
})
