import { MeshWobbleMaterial } from '@react-three/drei'
import { WavingFlag, WavingFlags } from 'sinekit'
import { PlaneGeometry } from 'three'
import { measure } from './scene'

const segments = [4, 3]
const map = { data: new Uint8Array([200, 40, 40, 255]), width: 1, height: 1 }
const plane = new PlaneGeometry(1, 0.75, ...segments)

/** A square of flags, all in view. */
function crowd(count) {
  const side = Math.ceil(Math.sqrt(count))
  const positions = Array.from({ length: count }, (_, i) => [
    (i % side) - side / 2,
    Math.floor(i / side) - side / 2,
    0,
  ])
  return { positions, view: { camera: { position: [0, 0, side], far: side * 2 }, frames: 11, warmUp: 4 } }
}

async function instanced({ positions, view }) {
  let bytes
  // The buffers that grow with the count.
  function onAfterRender() {
    const buffers = [this.instanceMatrix, this.instanceColor, this.geometry.attributes.flag]
    bytes = buffers.reduce((sum, { array }) => sum + array.byteLength, 0)
  }
  const flags = positions.map((position) => ({ map, position }))
  return {
    ...(await measure(
      <WavingFlags flags={flags} width={1} segments={segments} onAfterRender={onAfterRender} />,
      view,
    )),
    bytes,
  }
}

export default async () => {
  await measure(<WavingFlags flags={[{ map }]} />, { frames: 200 })
  const crowds = [100, 1000, 10_000, 100_000].map(crowd)
  // All of these first: unmounting thousands of meshes would run into the next mount.
  for (const each of crowds) each.many = await instanced(each)

  const rows = []
  for (const { positions, view, many } of crowds) {
    const row = [positions.length, many.frameMs, many.drawCalls, many.mountMs, many.bytes / 1e6]
    rows.push(row)
    if (positions.length > 10_000) continue
    const singles = await measure(
      positions.map((position, i) => (
        <WavingFlag key={i} map={map} position={position} width={1} segments={segments} />
      )),
      view,
    )
    const drei = await measure(
      positions.map((position, i) => (
        <mesh key={i} geometry={plane} position={position}>
          <MeshWobbleMaterial />
        </mesh>
      )),
      view,
    )
    row.push(
      singles.frameMs,
      drei.frameMs,
      `${singles.drawCalls}, ${drei.drawCalls}`,
      `${(drei.frameMs / many.frameMs).toFixed(0)}×`,
    )
  }
  const columns = [
    'Flags',
    'WavingFlags',
    'Its calls',
    'Mount ms',
    'Buffers MB',
    'WavingFlag',
    'drei',
    'Their calls',
    'drei ÷ WavingFlags',
  ]
  return [{ title: 'Many flags at 4 × 3 segments, main-thread ms a frame', columns, rows }]
}
