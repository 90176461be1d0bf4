import { useRef, useState, type ReactElement } from 'react'
import { Underwater, type QuakeWaterMesh } from 'sinekit'
import { Stage } from '../shell/Stage.js'
import './dive.css'
import { Diver } from './Diver.js'
import { FloodedHall } from './FloodedHall.js'

export function Dive({ paused }: { paused: boolean }): ReactElement {
  const [diving, setDiving] = useState(false)
  const [submerged, setSubmerged] = useState(false)
  const water = useRef<QuakeWaterMesh>(null)
  return (
    <main>
      <Stage
        label={`A flooded hall with a portal at its end, seen from ${diving ? 'under' : 'above'} the water.`}
        flat
        paused={paused}
        maxDpr={1.5}
        camera={{ fov: innerWidth < innerHeight ? 78 : 58, near: 0.05 }}
      >
        <Diver diving={diving} paused={paused} />
        <FloodedHall water={water} submerged={submerged} paused={paused} />
        <Underwater within={water} onChange={setSubmerged} paused={paused} />
      </Stage>
      <div className="dive-caption">
        <h1>The flooded hall</h1>
        <p>
          Below the surface, <code>{'<Underwater within={water} />'}</code> ripples the whole view.
        </p>
        <button className="primary" onClick={() => setDiving(!diving)}>
          {diving ? 'Come up' : 'Dive in'}
        </button>
      </div>
    </main>
  )
}
