import { MeshWobbleMaterial } from '@react-three/drei'
import { ClothFlag, Flagpole, Framed, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { WavingFlagMesh } from 'sinekit/core'
import { Mesh, PlaneGeometry, Raycaster, Vector3 } from 'three'
import { compare, measure } from './scene'

const segments = [4, 3]
const map = { data: new Uint8Array([200, 40, 40, 255]), width: 1, height: 1 }
const plane = new PlaneGeometry(1, 0.75, ...segments)
const times = (ratio) => `${ratio.toFixed(2)}×`

/** A square of flags, all in view. */
function crowd(count) {
  const side = Math.ceil(Math.sqrt(count))
  const positions = Array.from({ length: count }, (_, i) => [
    (i % side) - side / 2,
    Math.floor(i / side) - side / 2,
    0,
  ])
  return { positions, camera: { position: [0, 0, side], far: side * 2 } }
}

async function separateFlags(isInView) {
  const { positions, camera } = crowd(1000)
  if (!isInView) camera.far = 1
  const flags = (props) =>
    positions.map((position, i) => (
      <WavingFlag key={i} map={map} position={position} width={1} segments={segments} {...props} />
    ))
  const scenes = {
    'Stock planes': positions.map((position, i) => (
      <mesh key={i} position={position}>
        <planeGeometry args={[1, 0.75, ...segments]} />
        <meshBasicMaterial />
      </mesh>
    )),
    "drei's MeshWobbleMaterial": positions.map((position, i) => (
      <mesh key={i} geometry={plane} position={position}>
        <MeshWobbleMaterial />
      </mesh>
    )),
    WavingFlag: flags(),
    'WavingFlag in Wind': <Wind>{flags({ pin: 'left' })}</Wind>,
  }
  const results = await compare(Object.values(scenes), { camera, mounts: 5, warmUp: 20 })
  const [stock, drei] = results
  return {
    title: `1,000 separate meshes at 4 × 3 segments, ${isInView ? 'in' : 'out of'} view`,
    columns: ['Mesh', 'ms a frame', 'Against drei', 'ms to mount', 'Against stock planes'],
    rows: results.map(({ frameMs, mountMs }, i) => [
      Object.keys(scenes)[i],
      frameMs,
      times(frameMs / drei.frameMs),
      Math.round(mountMs),
      times(mountMs / stock.mountMs),
    ]),
  }
}

async function instancedFlags() {
  await measure(<WavingFlags flags={[{ map }]} />, { frames: 200 })
  const rows = []
  for (const { positions, camera } of [100, 1000, 10_000, 100_000].map(crowd)) {
    const flags = positions.map((position) => ({ map, position }))
    const { frameMs, drawCalls, mountMs } = await measure(
      <WavingFlags flags={flags} width={1} segments={segments} />,
      {
        camera,
        frames: 11,
        warmUp: 4,
      },
    )
    rows.push([flags.length, frameMs, drawCalls, Math.round(mountMs)])
  }
  return {
    title: 'WavingFlags at 4 × 3 segments',
    columns: ['Flags', 'ms a frame', 'Draw calls', 'ms to mount'],
    rows,
  }
}

function rays() {
  const flag = new WavingFlagMesh({ map, width: 3, height: 2, pin: 'left', wind: 0.6 })
  const meshes = {
    'A stock plane of 80 × 80 cells': new Mesh(new PlaneGeometry(3, 2, 80, 80)),
    'A flag in wind': flag,
  }
  const raycaster = new Raycaster(new Vector3(), new Vector3(0, 0, -1))
  const runs = Object.entries(meshes).map(([name, mesh]) => ({ name, mesh, ms: [], hits: 0 }))
  for (let move = 0; move < 300; move++) {
    flag.time = move / 60
    flag.updateMatrixWorld()
    raycaster.ray.origin.set(Math.sin(move) - 0.3, 0.5 * Math.cos(1.7 * move), 5)
    for (const run of runs) {
      const start = performance.now()
      run.hits += raycaster.intersectObject(run.mesh).length
      run.ms.push(performance.now() - start)
    }
  }
  if (runs.some(({ hits }) => hits < 150)) throw new Error('Most rays missed.')
  flag.dispose()
  const meanOf = ({ ms }) => ms.slice(100).reduce((sum, one) => sum + one) / (ms.length - 100)
  return {
    title: 'A ray in each frame',
    columns: ['Mesh', 'ms a ray', 'Against stock'],
    rows: runs.map((run) => [run.name, meanOf(run), times(meanOf(run) / meanOf(runs[0]))]),
  }
}

async function poles() {
  const { positions, camera } = crowd(100)
  const { frameMs, mountMs, drawCalls, memory } = await measure(
    positions.map((position, i) => (
      <Flagpole key={i} position={position} height={1}>
        <WavingFlag map={map} width={0.5} />
      </Flagpole>
    )),
    { camera, mounts: 3 },
  )
  return {
    title: '100 separate poles with flags',
    columns: ['ms a frame', 'ms to mount', 'Draw calls', 'Geometries', 'Textures'],
    rows: [[frameMs, Math.round(mountMs), drawCalls, memory.geometries, memory.textures]],
  }
}

async function framed() {
  const { positions, camera } = crowd(1000)
  const scenes = {
    'A flag on a pole': (
      <Flagpole>
        <WavingFlag map={map} segments={segments} />
      </Flagpole>
    ),
    Cloth: <ClothFlag map={map} />,
    '1,000 flags': positions.map((position, i) => (
      <WavingFlag key={i} map={map} position={position} width={1} segments={segments} />
    )),
    'A list of 10,000': (
      <WavingFlags
        flags={crowd(10_000).positions.map((position) => ({ position }))}
        map={map}
        width={1}
        segments={segments}
      />
    ),
  }
  const rows = []
  for (const [name, scene] of Object.entries(scenes)) {
    const [alone, inside] = await compare(
      [
        <Wind>{scene}</Wind>,
        <Framed>
          <Wind>{scene}</Wind>
        </Framed>,
      ],
      { camera },
    )
    rows.push([name, alone.frameMs, inside.frameMs, times(inside.frameMs / alone.frameMs)])
  }
  return { title: 'Framed: ms a frame', columns: ['Scene', 'Alone', 'In Framed', 'Ratio'], rows }
}

export default async () => [
  await separateFlags(true),
  await separateFlags(false),
  await poles(),
  rays(),
  await instancedFlags(),
  await framed(),
]
