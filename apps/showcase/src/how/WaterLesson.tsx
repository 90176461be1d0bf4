import { useMemo, useState, type ReactElement } from 'react'
import { createLiquid, WarpTables, waterControls, WaterWarp, type WaterMode } from 'sinekit/core'
import { Choice } from '../shell/Choice.js'
import { quakeTime, waterFormulas } from './formulas.js'
import { Scrubber } from './Scrubber.js'
import { TablePlot } from './TablePlot.js'
import { Terms } from './Terms.js'
import { Tile } from './Tile.js'
import { useCycle } from './useCycle.js'

const controls = waterControls()
/** Twice the usual, so that the bars are easy to read. */
const amplitude = 1 / 8

export function WaterLesson({ paused }: { paused: boolean }): ReactElement {
  const [source] = useState(() => createLiquid('lava'))
  const [mode, setMode] = useState(controls.mode.value as WaterMode)
  const cycle = useCycle(controls.speed.value as number, paused)
  const { t } = cycle
  const [tables, warp] = useMemo(() => {
    const options = { mode, amplitude }
    return [new WarpTables(source.width, source.height, options), new WaterWarp(source, options)] as const
  }, [source, mode])
  tables.update(t)
  warp.update(t)
  const { rows, columns, lookUp } = waterFormulas[mode]
  return (
    <section className="lesson" aria-label="The water">
      <div className="words">
        <h2>The water is two tables</h2>
        <p>
          No vertex moves. Each frame fills one table of whole-texel shifts for the rows and one for the
          columns, then copies the picture through them. The copy needs no sine, and its edges still meet.
        </p>
        <Choice
          label="Water mode"
          options={controls.mode.options as WaterMode[]}
          value={mode}
          onChange={setMode}
        />
        <pre>
          {mode === 'quake' && `${quakeTime}\n`}
          <span className="rows">{rows}</span>
          {'\n'}
          <span className="columns">{columns}</span>
          {`\n\n${lookUp}\nout(x, y) = source(X mod W, Y mod H)`}
        </pre>
        <Terms
          meanings={{
            'x, y': 'a texel’s column and row. X and Y are where it is copied from',
            'W, H': `the tile’s width and height, here ${source.width} and ${source.height} texels`,
            a: `the amplitude, as a share of the tile, here ${amplitude}`,
            t: 'the place in the cycle, from 0 to 1',
            ...(mode === 'quake' && { T: 't rounded down to one of 128 steps. ⌊ ⌋ rounds down' }),
          }}
        />
        <Scrubber label="Water cycle position" cycle={cycle} />
      </div>
      <div className="diagram warp">
        <figure className="source">
          <Tile texels={source} label="The source tile" />
          <figcaption>source</figcaption>
        </figure>
        <span className="arrow" aria-hidden>
          →
        </span>
        <figure className="column-table">
          <figcaption className="columns">F[x] columns</figcaption>
          <TablePlot of="columns" shifts={tables.columnShifts} size={source.height} />
        </figure>
        <figure className="output">
          <Tile texels={warp.output} label="The warped tile" />
          <figcaption>{mode === 'quake' ? 'out, two tiles each way' : 'out'}</figcaption>
        </figure>
        <figure className="row-table">
          <TablePlot of="rows" shifts={tables.rowShifts} size={source.width} />
          <figcaption className="rows">G[y] rows</figcaption>
        </figure>
      </div>
    </section>
  )
}
