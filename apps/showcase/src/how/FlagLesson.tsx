import { useState, type ReactElement } from 'react'
import { flagControls, WavingFlagMesh, type FlagMode } from 'sinekit/core'
import { Choice } from '../shell/Choice.js'
import { flagFormulas } from './formulas.js'
import { gridLines } from './gridLines.js'
import { Scrubber } from './Scrubber.js'
import { Terms } from './Terms.js'
import { useCycle } from './useCycle.js'

const controls = flagControls()
const segments = [32, 24] as const
const amplitude = 0.14

export function FlagLesson({ paused }: { paused: boolean }): ReactElement {
  const [mode, setMode] = useState(controls.mode.value as FlagMode)
  const cycle = useCycle((controls.speed.value as number) / 2, paused)
  const { t } = cycle
  // Never drawn by WebGL: it only says where its vertices are.
  const [flag] = useState(() => new WavingFlagMesh())
  flag.set({ mode, segments, amplitude, time: 0, phase: t })
  const { rows, columns } = gridLines(flag, segments)
  return (
    <section className="lesson" aria-label="The flag">
      <div className="words">
        <h2>The flag is one line of shader</h2>
        <p>
          A flat grid goes to the GPU once. The vertex shader lifts each point by a sine of its place on the
          cloth, u across and v up. From frame to frame, only the angle θ changes.
        </p>
        <Choice
          label="Flag mode"
          options={controls.mode.options as FlagMode[]}
          value={mode}
          onChange={setMode}
        />
        <pre>
          <strong>{flagFormulas[mode]}</strong>
          {`\n\nθ = 2π·t = ${(2 * Math.PI * t).toFixed(2)}\n`}
          <span className="rows">α = 2π·waves·u</span>
          {'\n'}
          <span className="columns">β = 2π·waves·v</span>
        </pre>
        <Terms
          meanings={{
            z: 'how far a point is lifted',
            'u, v': 'its place across and up the cloth, from 0 to 1',
            a: `the amplitude, in scene units, here ${amplitude}`,
            waves: `how many waves fit on the cloth, here ${controls.waves.value}`,
            t: 'the place in the cycle, from 0 to 1',
          }}
        />
        <Scrubber label="Flag cycle position" cycle={cycle} />
      </div>
      <svg className="diagram grid" viewBox="-2.1 -1.5 4.2 3" role="img" aria-label="The flag’s grid">
        <path d={[...rows, ...columns].join('')} />
        <path className="rows" d={rows.at(-1)} />
        <path className="columns" d={columns[0]} />
      </svg>
    </section>
  )
}
