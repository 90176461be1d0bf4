import { Canvas } from '@react-three/fiber'
import { WavingFlags } from 'sinekit'

const ROW = 48
// Seen straight on, with no perspective, a wave would not move the cloth's outline.
const TILT = [0.4, 0, 0]

function Table({ rows }: { rows: { name: string; flag: string; medals: number }[] }) {
  const flags = rows.map(({ flag }, i) => ({
    map: flag,
    position: [0, (rows.length - 1) / 2 - i, 0],
    rotation: TILT,
  }))
  return (
    <div style={{ position: 'relative' }}>
      <Canvas orthographic flat camera={{ zoom: ROW }} style={{ position: 'absolute', width: 1.5 * ROW }}>
        <WavingFlags flags={flags} height={0.7} />
      </Canvas>
      <table style={{ borderCollapse: 'collapse' }}>
        <tbody>
          {rows.map(({ name, medals }) => (
            <tr key={name} style={{ height: ROW }}>
              <td style={{ paddingLeft: 1.5 * ROW }}>{name}</td>
              <td style={{ paddingLeft: ROW, textAlign: 'right' }}>{medals}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

// The SVGs are those in flags/4x3 of the flag-icons package (MIT).
const standings = [
  { name: 'Jamaica', flag: 'flags/jm.svg', medals: 14 },
  { name: 'Sweden', flag: 'flags/se.svg', medals: 11 },
  { name: 'Brazil', flag: 'flags/br.svg', medals: 9 },
  { name: 'Japan', flag: 'flags/jp.svg', medals: 8 },
  { name: 'Kenya', flag: 'flags/ke.svg', medals: 5 },
]

export default function MedalTable() {
  return (
    <section style={{ padding: 12, font: '18px system-ui', color: '#fff', background: '#27304a' }}>
      <strong>Medals (made-up scores)</strong>
      <Table rows={standings} />
    </section>
  )
}
