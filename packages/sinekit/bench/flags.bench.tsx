import { MeshWobbleMaterial } from '@react-three/drei'
import { createRef } from 'react'
import { WavingFlag, WavingFlags } from 'sinekit'
import { PlaneGeometry } from 'three'
import { measure } from './scene'

const segments = [4, 3]
const map = { data: new Uint8Array([200, 40, 40, 255]), width: 1, height: 1 }
const plane = new PlaneGeometry(1, 0.75, ...segments)

/** Bytes in the buffers that grow with the count. */
const instanceBytes = ({ instanceMatrix, instanceColor, geometry }) =>
  [instanceMatrix, instanceColor, geometry.attributes.flag].reduce(
    (sum, { array }) => sum + array.byteLength,
    0,
  )

export default async () => {
  await measure(<WavingFlags flags={[{ map }]} />, { frames: 200 })
  const rows = []
  for (const count of [100, 1000, 10_000, 100_000]) {
    const side = Math.ceil(Math.sqrt(count))
    const positions = Array.from({ length: count }, (_, i) => [
      (i % side) - side / 2,
      Math.floor(i / side) - side / 2,
      0,
    ])
    const view = { camera: { position: [0, 0, side], far: side * 2 }, frames: 11, warmUp: 4 }
    const ref = createRef()
    let bytes
    const flags = positions.map((position) => ({ map, position }))
    const onAfterRender = () => (bytes = instanceBytes(ref.current))
    const many = await measure(
      <WavingFlags ref={ref} flags={flags} width={1} segments={segments} onAfterRender={onAfterRender} />,
      view,
    )
    const row = [count, many.frameMs, many.drawCalls, many.mountMs, bytes / 1e6]
    if (count <= 10_000) {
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
    rows.push(row)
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
