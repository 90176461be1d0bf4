// What is preloaded is ready: it compiles nothing at first sight, and shows in the frame in which it is given.
import { Preload } from '@react-three/drei'
import {
  clearPicture,
  ClothFlag,
  Flagpole,
  preloadPicture,
  QuakeWater,
  useLiquids,
  useQuakeWaterTexture,
  WavingFlag,
  WavingFlags,
  Wind,
} from 'sinekit'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pngUrl } from '../support/files'
import { lightings } from '../support/lights'
import { noise, plaid, stockTexture, swallowtail } from '../support/pictures'
import { covered, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, flatView, nodeRenderer } from '../support/stage'

const [map, cutOut] = [plaid(), swallowtail()]
const gpu = { backend: 'gpu', time: 1 }
const level = new THREE.Mesh(
  new THREE.PlaneGeometry(3, 2),
  new THREE.MeshBasicMaterial({ map: stockTexture(map) }),
)

function Level() {
  useLiquids(level, () => gpu)
  return <primitive object={level} />
}

const HookedPlane = () => (
  <mesh geometry={level.geometry}>
    <meshBasicMaterial map={useQuakeWaterTexture(gpu)} />
  </mesh>
)

const subjects = {
  'a stock mesh': (
    <mesh geometry={level.geometry}>
      <meshStandardMaterial map={stockTexture(map)} />
    </mesh>
  ),
  'a lit cut-out flag': <WavingFlag map={cutOut} shading="lit" time={1} />,
  'lit cloth': <ClothFlag map={map} shading="lit" paused />,
  'a lit flag on a pole, in wind': (
    <Wind time={1}>
      <Flagpole position={[-1, -4, 0]}>
        <WavingFlag map={map} shading="lit" />
      </Flagpole>
    </Wind>
  ),
  'a list of cut-outs on poles': (
    <WavingFlags flags={[{ map: cutOut, position: [-1, -4, 0] }]} pole wind={0.5} shading="lit" time={1} />
  ),
  'water on the GPU': <QuakeWater {...gpu} />,
  'water on the GPU, in a given material': (
    <QuakeWater {...gpu}>
      <meshStandardMaterial map={stockTexture(map)} />
    </QuakeWater>
  ),
  'a level on the GPU': <Level />,
  'a texture on the GPU': <HookedPlane />,
}

const programsOf = ({ gl }) => (nodeRenderer ? gl._pipelines.caches.size : gl.info.programs.length)
const small = { width: 64, height: 48, fresh: true }

describe.each(Object.entries(subjects))('%s', (_, subject) => {
  const scene = (extra) => (
    <>
      {lightings.directional}
      {subject}
      {extra}
    </>
  )

  test('compiles nothing after compileAsync, and looks as it would without', async () => {
    const stage = await createStage(small)
    // `WebGPURenderer` has a program of its own, for its output.
    await stage.shoot(null)
    await stage.render(scene())
    await stage.gl.compileAsync(stage.scene, stage.state.camera)
    const compiled = programsOf(stage)
    const first = stage.frame()
    expect(programsOf(stage)).toBe(compiled)
    await stage.render(null)
    expect(covered(first)).toBeGreaterThan(50)
    expectSameBytes(first, await stage.shoot(scene()))
  })

  // drei's is for `WebGLRenderer` alone.
  if (!nodeRenderer) {
    test('compiles nothing after <Preload all>', async () => {
      const stage = await createStage(small)
      await stage.render(scene(<Preload all />))
      const compiled = programsOf(stage)
      stage.frame()
      expect(programsOf(stage)).toBe(compiled)
    })
  }
})

// A video's frames are drawn once each, in any order, and in several tabs.
test.each([
  ['a flag', (urls, time) => <WavingFlag map={urls[0]} time={time} pin="left" />],
  ['a water', (urls, time) => <QuakeWater map={urls[0]} time={time} flow={[0.1, 0]} />],
  [
    'a list',
    (urls, time) => (
      <WavingFlags
        flags={urls.map((map, i) => ({
          map,
          position: [(i % 6) * 0.6 - 1.5, Math.floor(i / 6) * 0.4 - 1.3, 0],
        }))}
        width={0.5}
        time={time}
        pin="left"
      />
    ),
  ],
])(
  '%s shows a preloaded map in the frame in which it is given, whatever frames came before',
  async (_, create) => {
    const urls = await Promise.all(Array.from({ length: 40 }, (_, i) => pngUrl(noise(24, 16, i + 1))))
    preloadPicture(urls)
    onTestFinished(() => clearPicture(urls))
    await new Promise((resolve) => (THREE.DefaultLoadingManager.onLoad = () => setTimeout(resolve)))
    THREE.DefaultLoadingManager.onLoad = undefined

    // The longer list has another resolution.
    const lists = [urls.slice(0, 20), urls.slice(20), urls]
    const frameOf = (stage, i) => stage.shoot(<Wind time={i}>{create(lists[i], i)}</Wind>, performance.now())
    const [inOrder, backward] = [await createStage(flatView), await createStage(flatView)]
    const frames = []
    for (const i of [0, 1, 2]) frames.push(await frameOf(inOrder, i))
    for (const i of [2, 1, 0]) expectSameBytes(await frameOf(backward, i), frames[i])
    await new Promise((resolve) => setTimeout(resolve, 300))
    expectSameBytes(inOrder.frame(), frames[2])
    expectUnlike(frames[0], frames[1])
  },
)
