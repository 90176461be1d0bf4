// Whole frames. A software rasteriser gives no frame rate, but its times are a fair ratio of shader work.
import { createRoot, extend, useFrame } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { WavingFlag, WavingFlags, Wind } from 'sinekit'
import * as THREE from 'three'

extend(THREE)

const [COLUMNS, ROWS] = [6, 5]
const FLAG_PIXELS = 24
const SIZE = { width: 216, height: 160, top: 0, left: 0 }
const DISTANCE = 12
/** A flag is one unit wide. */
const fov = THREE.MathUtils.radToDeg(2 * Math.atan(SIZE.height / FLAG_PIXELS / 2 / DISTANCE))

const positions = Array.from({ length: COLUMNS * ROWS }, (_, i) => [
  ((i % COLUMNS) - (COLUMNS - 1) / 2) * 1.4,
  (Math.floor(i / COLUMNS) - (ROWS - 1) / 2) * 1.2,
  0,
])
const map = {
  data: new Uint8Array(48 * 32 * 4).map((_, i) => (i % 4 === 3 ? 255 : i)),
  width: 48,
  height: 32,
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const times = (ratio) => `${ratio.toFixed(2)}×`
const nextTask = () => new Promise((resolve) => setTimeout(resolve))

const createTexture = () =>
  Object.assign(new THREE.DataTexture(map.data, map.width, map.height), { needsUpdate: true })

function createBookMaterial() {
  return new THREE.ShaderMaterial({
    side: THREE.DoubleSide,
    uniforms: { angle: { value: 0 }, picture: { value: createTexture() } },
    vertexShader: /* glsl */ `
      uniform float angle;
      varying vec2 vUv;
      void main() {
        vUv = uv;
        float z = 0.05 * sin(angle + uv.x * 12.566);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy, z, 1);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      varying vec2 vUv;
      void main() { gl_FragColor = texture2D(picture, vUv); }`,
  })
}

function BookFlags() {
  const [geometry] = useState(() => new THREE.PlaneGeometry(1, 2 / 3, 48, 48))
  const [material] = useState(createBookMaterial)
  useFrame((_, delta) => void (material.uniforms.angle.value += delta * 4))
  return positions.map((position, i) => <mesh key={i} {...{ geometry, material, position }} />)
}

const flags = (props) =>
  positions.map((position, i) => <WavingFlag key={i} map={map} position={position} width={1} {...props} />)

const BASELINE = "The book's shader, 48 × 48"
const scenes = {
  [BASELINE]: <BookFlags />,
  'No wind, `segments={48}`': flags({ segments: 48 }),
  'No wind': flags(),
  'In wind': <Wind>{flags({ pin: 'left' })}</Wind>,
  'In wind, as entries': (
    <Wind>
      <WavingFlags flags={positions.map((position) => ({ map, position }))} width={1} pin="left" />
    </Wind>
  ),
  'Hanging in a calm': <Wind strength={0.1}>{flags({ pin: 'left' })}</Wind>,
  'In wind, with shadows': (
    <Wind>
      <directionalLight position={[2, 3, 10]} castShadow shadow-mapSize={[256, 256]} />
      {flags({ pin: 'left', shading: 'lit', castShadow: true, receiveShadow: true })}
    </Wind>
  ),
}

const firstScenes = {
  'A stock basic mesh': (
    <mesh>
      <planeGeometry />
      <meshBasicMaterial map={createTexture()} />
    </mesh>
  ),
  'A bare flag': <WavingFlag map={map} />,
  'A flag with no `map`': <WavingFlag />,
  'A flag in wind': (
    <Wind>
      <WavingFlag map={map} pin="left" />
    </Wind>
  ),
  'A list in wind': scenes['In wind, as entries'],
}

let salt = 0

/** The browser keeps compiled shaders across contexts. A constant too small to see makes each one new to it. */
function defeatShaderCache(context) {
  const shaderSource = context.shaderSource.bind(context)
  context.shaderSource = (shader, source) => {
    const isVertex = context.getShaderParameter(shader, context.SHADER_TYPE) === context.VERTEX_SHADER
    const nudge = `${isVertex ? 'gl_Position' : 'gl_FragColor'}.z += ${++salt}e-9;`
    const renamed = source.replace(/void\s+main\s*\(/g, 'void unsalted(')
    shaderSource(shader, `${renamed}\nvoid main() { unsalted(); ${nudge} }`)
  }
}

/** Mounts `element` on a new renderer, and draws until something shows. */
async function open(element, { uncached = false } = {}) {
  const root = createRoot(document.createElement('canvas'))
  await root.configure({
    frameloop: 'never',
    size: SIZE,
    dpr: 1,
    shadows: 'percentage',
    camera: { position: [0, 0, DISTANCE], fov },
    gl: { antialias: false },
  })
  const { gl, advance } = root.render(null).getState()
  const context = gl.getContext()
  if (uncached) defeatShaderCache(context)
  const pixels = new Uint8Array(SIZE.width * SIZE.height * 4)
  const read = (width, height) =>
    context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, pixels)
  // three would otherwise leave the shadow pass out of its count.
  gl.info.autoReset = false

  function timeFrame(seconds) {
    gl.info.reset()
    const start = performance.now()
    advance(seconds)
    read(1, 1)
    return performance.now() - start
  }

  read(1, 1)
  const start = performance.now()
  await new Promise((committed) => {
    const Committed = () => useEffect(() => committed(), [])
    root.render(
      <>
        {element}
        <Committed />
      </>,
    )
  })
  for (let tries = 0; !pixels.some(Boolean); tries++) {
    if (tries === 100) throw new Error('The scene drew nothing.')
    await nextTask()
    advance(0)
    read(SIZE.width, SIZE.height)
  }
  return { firstFrameMs: performance.now() - start, timeFrame, info: gl.info, close: () => root.unmount() }
}

async function wholeFrames({ warmUp = 2, frames = 11 } = {}) {
  const runs = []
  for (const [name, element] of Object.entries(scenes)) runs.push({ name, ms: [], ...(await open(element)) })
  for (let frame = 0; frame < warmUp + frames; frame++) {
    // They take turns, each in turn first, so that whatever else the machine does slows them alike.
    for (let i = 0; i < runs.length; i++) {
      const run = runs[(frame + i) % runs.length]
      const ms = run.timeFrame(frame / 20)
      if (frame >= warmUp) run.ms.push(ms)
      await nextTask()
    }
  }
  const rows = runs.map(({ name, ms, info }) => [
    name,
    info.render.triangles.toLocaleString('en'),
    median(ms),
    times(median(ms) / median(runs[0].ms)),
  ])
  for (const run of runs) run.close()
  return {
    title: `Whole frames of ${positions.length} flags, ${FLAG_PIXELS} pixels wide`,
    columns: ['Flags', 'Triangles', 'ms a frame', 'Against the book'],
    rows,
  }
}

async function firstFrames({ rounds = 5 } = {}) {
  const runs = Object.entries(firstScenes).map(([name, element]) => ({ name, element, ms: [] }))
  for (let round = 0; round < rounds; round++) {
    for (const { element, ms } of runs) {
      const { firstFrameMs, close } = await open(element, { uncached: true })
      ms.push(firstFrameMs)
      close()
    }
  }
  return {
    title: 'From mounting to the first drawn frame, with no shader cached',
    columns: ['Mesh', 'ms', 'Against stock'],
    rows: runs.map(({ name, ms }) => [name, Math.round(median(ms)), times(median(ms) / median(runs[0].ms))]),
  }
}

export default async () => [await wholeFrames(), await firstFrames()]
