import { View } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import countries from 'flag-icons/country.json'
import { Framed, WavingFlag } from 'sinekit'

// The SVGs are those in flags/4x3 of the flag-icons package (MIT).
const rows = countries
  .filter(({ iso }) => iso)
  .slice(0, 200)
  .map(({ name, code }, i) => ({ name, flag: `flags/${code}.svg`, medals: (i * 37) % 23 }))

export default function MedalTable() {
  return (
    <main style={{ position: 'absolute', inset: 0, overflow: 'auto', color: '#fff', background: '#27304a' }}>
      <table style={{ margin: '16px auto', maxWidth: 300, font: '18px/1.6 system-ui' }}>
        <caption>Medals (made-up scores)</caption>
        <tbody>
          {rows.map(({ name, flag, medals }, i) => (
            <tr key={name}>
              <td>
                <View style={{ width: 72, height: 54 }}>
                  {/* Seen a little from above, the waves show in the flag's outline. */}
                  <Framed from={[0, 0.4, 1]}>
                    <WavingFlag map={flag} phase={i * 0.3} />
                  </Framed>
                </View>
              </td>
              <td style={{ padding: '8px 16px' }}>{name}</td>
              <td style={{ textAlign: 'right' }}>{medals}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Canvas flat style={{ position: 'fixed', inset: 0, pointerEvents: 'none' }}>
        <View.Port />
      </Canvas>
    </main>
  )
}
