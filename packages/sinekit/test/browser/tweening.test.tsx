import { Clone } from '@react-three/drei'
import { createRef } from 'react'
import { Flagpole, QuakeWater, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { expect, test, vi } from 'vitest'
import { Hooked } from '../support/Hooked'
import { plaid } from '../support/pictures'
import { covered, expectAlike, expectSameBytes, expectUnlike } from '../support/pixels'
import { createStage, oblique, target } from '../support/stage'

const map = plaid(64, 48)
const small = { width: 96, height: 72, camera: oblique }

/** Returns a function that lists the costly calls which the graphics API got since it was last called. */
function watchCostlyCalls() {
  const calls = []
  function watch(prototype, name, isCostly = () => true) {
    const original = prototype[name]
    vi.spyOn(prototype, name).mockImplementation(function (...args) {
      const result = original.apply(this, args)
      if (isCostly(...args)) calls.push({ name, result })
      return result
    })
  }
  if (target === 'webgpu') {
    const holdsVertices = ({ usage }) => usage & (GPUBufferUsage.VERTEX | GPUBufferUsage.INDEX)
    for (const name of ['createShaderModule', 'createRenderPipeline', 'createTexture'])
      watch(GPUDevice.prototype, name)
    // three flips each upload of a texture through a scratch one, which is gone again within the frame.
    const { destroy } = GPUTexture.prototype
    vi.spyOn(GPUTexture.prototype, 'destroy').mockImplementation(function () {
      if (calls.at(-1)?.result === this) calls.pop()
      destroy.call(this)
    })
    watch(GPUDevice.prototype, 'createBuffer', holdsVertices)
    watch(GPUQueue.prototype, 'writeBuffer', holdsVertices)
  } else {
    const gl = WebGL2RenderingContext.prototype
    for (const name of ['linkProgram', 'createTexture', 'createVertexArray']) watch(gl, name)
    for (const name of ['bufferData', 'bufferSubData']) watch(gl, name, (kind) => kind !== gl.UNIFORM_BUFFER)
  }
  return () => calls.splice(0).map(({ name }) => name)
}

const flags = [{ position: [-1, -2, 0] }, { position: [0, -2, -1] }]
const time = { phase: [0, 0.4], time: [0.2, 1], speed: [0.5, 2] }
const surface = { opacity: [1, 0.4], roughness: [1, 0.2], metalness: [0, 1] }
const cloth = { ...time, width: [2, 1], height: [1, 1.5], amplitude: [0, 0.3], wind: [0, 1], ...surface }
const liquid = { ...time, amplitude: [0, 0.3], waves: [1, 4] }
const water = { ...liquid, tileSize: [2, 1], ...surface }
const still = { map, time: 0.2 }
const onPole = <WavingFlag {...still} width={1.5} />

const subjects = [
  ['flag', (props) => <WavingFlag {...still} {...props} />, cloth],
  ['flags on poles', (props) => <WavingFlags {...still} flags={flags} pole {...props} />, cloth],
  ['water', (props) => <QuakeWater {...still} {...props} />, water],
  ['water on the GPU', (props) => <QuakeWater {...still} backend="gpu" {...props} />, water],
  [
    'texture on the GPU',
    (props) => <Hooked {...still} backend="gpu" {...props} />,
    { ...liquid, repeat: [1, 2], offset: [0, 0.3] },
  ],
  [
    'pole',
    (props) => (
      <Flagpole position-y={-2} {...props}>
        {onPole}
      </Flagpole>
    ),
    { height: [4, 3], hoist: [1, 0.5], direction: [0, 1] },
  ],
  [
    'wind',
    (props) => (
      <Wind {...props}>
        <Flagpole position-y={-2}>{onPole}</Flagpole>
      </Wind>
    ),
    { strength: [0, 0.7], gusts: [0, 1], direction: [0, 1], time: [0, 3] },
  ],
]

const endOf = (ranges, end) =>
  Object.fromEntries(Object.entries(ranges).map(([name, range]) => [name, range[end]]))

function tween(stage, object, name, [from, to], steps = 4) {
  for (let step = 1; step <= steps; step++) {
    object[name] = step === steps ? to : from + ((to - from) * step) / steps
    stage.advance()
  }
}

test.each(subjects)('tweens of the %s make nothing, and end as props would', async (_, Subject, ranges) => {
  const costlyCalls = watchCostlyCalls()
  const stage = await createStage(small)
  const ref = createRef()
  await stage.shoot(<Subject ref={ref} {...endOf(ranges, 0)} />)
  stage.advance()
  const start = stage.frame()
  expect(costlyCalls(), 'the first frames, which show that calls are seen').not.toEqual([])

  for (const [name, range] of Object.entries(ranges)) {
    tween(stage, ref.current, name, range)
    // WebGPU keeps blending in the pipeline, so leaving full opacity takes a second one over the same shaders.
    const startsBlending = name === 'opacity' && target === 'webgpu'
    const calls = costlyCalls()
    if (startsBlending && calls[0] === 'createRenderPipeline') calls.shift()
    expect.soft(calls, name).toEqual([])
  }
  const end = stage.frame()
  expect(end.data).not.toEqual(start.data)
  expectSameBytes(await stage.shoot(<Subject key="new" ref={createRef()} {...endOf(ranges, 1)} />), end)
})

test.each([
  ['flag', (props) => <WavingFlag {...still} {...props} />],
  ['flags', (props) => <WavingFlags {...still} flags={flags} {...props} />],
])('a tween of waves on the %s makes no grid until they have doubled', async (_, Subject) => {
  const costlyCalls = watchCostlyCalls()
  const stage = await createStage(small)
  const ref = createRef()
  await stage.shoot(<Subject ref={ref} waves={2.25} />)
  costlyCalls()
  tween(stage, ref.current, 'waves', [2.25, 4], 8)
  expect(costlyCalls()).toEqual([])
  stage.advance()
  expectSameBytes(stage.frame(), await stage.shoot(<Subject key="new" waves={4} />))
})

test.each([
  ['flag', 'width', subjects[0][1]],
  ['flags on poles', 'width', subjects[1][1]],
  ['water', 'height', subjects[2][1]],
  ['water', 'tileSize', subjects[2][1]],
  ['pole', 'height', subjects[5][1]],
])('the %s draws nothing while its %s is 0 or less', async (_, name, Subject) => {
  const stage = await createStage(small)
  const before = await stage.shoot(<Subject />)
  expect(covered(before)).toBeGreaterThan(0)
  for (const size of [0, -1]) expect(covered(await stage.shoot(<Subject {...{ [name]: size }} />))).toBe(0)
  expectSameBytes(await stage.shoot(<Subject />), before)
})

test.each(['cpu', 'gpu'])(
  'a <Clone> of water on the %s moves with the original out of view',
  async (backend) => {
    const stage = await createStage(small)
    const ref = createRef()
    const pool = (props) => (
      <QuakeWater key="pool" ref={ref} map={map} amplitude={0.25} backend={backend} {...props} />
    )
    const expected = [await stage.shoot(pool({ time: 1 })), await stage.shoot(pool({ time: 3 }))]
    expectUnlike(...expected)

    let seconds = 1
    const original = pool({ time: () => seconds, position: [0, 0, 500] })
    await stage.render([original])
    expectAlike(
      await stage.shoot([original, <Clone key="clone" object={ref.current} position={0} />], 1),
      expected[0],
    )
    seconds = 3
    expectAlike(stage.frame(2), expected[1])
  },
)
