import { MeshWobbleMaterial } from '@react-three/drei'
import { WavingFlag, WavingFlags, Wind } from 'sinekit'
import { PlaneGeometry } from 'three'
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

async function separateFlags() {
  const { positions, camera } = crowd(1000)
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
    title: '1,000 separate meshes at 4 × 3 segments',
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

export default async () => [await separateFlags(), await instancedFlags()]
