import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react'
import { arrowSteps } from '../shell/arrowKeys.js'
import { Stage } from '../shell/Stage.js'
import { countries, searchCountries, type Country } from './countries.js'
import { Credit } from './Credit.js'
import { FlagWall } from './FlagWall.js'
import './world.css'

export function World({ paused }: { paused: boolean }): ReactElement {
  const [search, setSearch] = useState('')
  const [pointedAt, choose] = useState<Country>()
  const matches = useMemo(() => searchCountries(search), [search])
  const chosen = matches.length === 1 ? matches[0] : matches.find((each) => each === pointedAt)

  const step = (event: KeyboardEvent): void => {
    const [right, down] = arrowSteps[event.key] ?? [0, 0]
    // In the search field, left and right belong to the caret.
    const by = down || (event.target instanceof HTMLInputElement ? 0 : right)
    if (!by || event.altKey || event.metaKey) return
    event.preventDefault()
    choose(matches.at(chosen ? (matches.indexOf(chosen) + by) % matches.length : Math.min(0, by)))
  }

  return (
    <main className="world" onKeyDown={step}>
      <div className="world-bar">
        <h1>Flags of the world</h1>
        <input
          className="field"
          type="search"
          aria-label="Search flags"
          placeholder="Country, capital or continent"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <p className="hint" role="status">
          {matches.length} of {countries.length}, in one draw call
        </p>
      </div>
      <div className="wall">
        <Stage
          label="A wall of flags. Arrow keys step through them."
          orthographic
          camera={{ position: [0, 0, 600] }}
        >
          <FlagWall countries={matches} chosen={chosen} paused={paused} onChoose={choose} />
        </Stage>
        {!matches.length && <p className="no-match">No flag matches “{search}”.</p>}
      </div>
      <div className="world-bar">
        <p className="caption" aria-live="polite">
          <strong>{chosen?.name}</strong>
          <span className="hint">
            {chosen
              ? [chosen.capital, chosen.continent].filter(Boolean).join(' · ')
              : 'Point at a flag, or step through them with the arrow keys.'}
          </span>
        </p>
        <Credit />
      </div>
    </main>
  )
}
