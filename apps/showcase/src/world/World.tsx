import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement, type SyntheticEvent } from 'react'
import { arrowSteps } from '../shell/arrowKeys.js'
import { Stage } from '../shell/Stage.js'
import { countries, type Country } from './countries.js'
import { Credit } from './Credit.js'
import { FlagWall } from './FlagWall.js'
import { fitGrid } from './grid.js'
import { searchCountries } from './search.js'
import { useFailures } from './useFailures.js'
import { useFlagPicture } from './useFlagPicture.js'
import './world.css'

export function World({ paused }: { paused: boolean }): ReactElement {
  const [search, setSearch] = useState('')
  const [pointedAt, choose] = useState<Country>()
  const matches = useMemo(() => searchCountries(search), [search])
  const chosen = matches.length === 1 ? matches[0] : matches.find((each) => each === pointedAt)

  const [failed, fail] = useFailures()
  const hasFailed = chosen && failed.includes(chosen.code)
  const image = useFlagPicture(hasFailed ? undefined : chosen?.code, fail)
  const wall = useRef<HTMLDivElement>(null)

  const step = (event: KeyboardEvent): void => {
    const [right, down] = arrowSteps[event.key] ?? [0, 0]
    // In the search field, left and right belong to the caret.
    const steps = down || (right && !(event.target instanceof HTMLInputElement))
    if (!steps || event.altKey || event.metaKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    const { width, height } = wall.current!.getBoundingClientRect()
    const grid = fitGrid(matches.length, width, height)
    choose(matches[chosen ? grid.stepFrom(matches.indexOf(chosen), right, down) : 0])
  }
  const chooseBest = (event: SyntheticEvent): void => {
    event.preventDefault()
    choose(chosen ?? matches[0])
    // On the wall all four arrows work, and a phone puts its keyboard away.
    if (matches.length) wall.current!.querySelector<HTMLElement>('[tabindex]')?.focus()
  }

  return (
    <main className="world" onKeyDown={step}>
      <div className="world-bar">
        <h1>Flags of the world</h1>
        <form role="search" onSubmit={chooseBest}>
          <input
            className="field"
            type="search"
            aria-label="Search flags"
            placeholder="Country, capital or continent"
            value={search}
            onChange={({ target }) => {
              setSearch(target.value)
              choose(undefined)
            }}
          />
        </form>
        <p className="hint" role="status">
          {matches.length} of {countries.length}, in one draw call
        </p>
      </div>
      <div className="wall" ref={wall}>
        <Stage
          label="A wall of flags. Arrow keys step through them."
          paused={paused}
          orthographic
          camera={{ position: [0, 0, 600] }}
        >
          <FlagWall
            matches={matches}
            chosen={chosen}
            image={image}
            paused={paused}
            failed={failed}
            onChoose={choose}
            onFail={fail}
          />
        </Stage>
        {!matches.length && <p className="no-match">No flag matches “{search}”.</p>}
      </div>
      <div className="world-bar">
        <p className="caption" aria-live="polite">
          <strong>{chosen?.name}</strong>
          <span className="hint">
            {chosen
              ? [chosen.capital, chosen.continent, hasFailed && 'Its flag did not load']
                  .filter(Boolean)
                  .join(' · ')
              : 'Point at a flag, or step through them with the arrow keys.'}
          </span>
        </p>
        <Credit />
      </div>
    </main>
  )
}
