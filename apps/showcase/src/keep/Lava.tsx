import { useState, type ReactElement } from 'react'
import { QuakeWater, type QuakeWaterOptions } from 'sinekit'
import { Glow } from './Glow.js'
import { buildRibbon } from './ribbon.js'
import { LAVA_WIDTH, lavaCourse } from './site.js'

export function Lava(lava: QuakeWaterOptions): ReactElement {
  const [channel] = useState(() => buildRibbon(lavaCourse, LAVA_WIDTH + 1.4))
  const crater = lavaCourse[0]
  return (
    <>
      <QuakeWater {...lava} geometry={channel} position-y={-0.2} />
      <Glow color="#ff4a14" position={[crater.x, crater.y + 1, crater.z]} scale={11} />
      <pointLight color="#ff6a1e" position={[-10.5, 2, 13.5]} intensity={45} distance={18} />
    </>
  )
}
