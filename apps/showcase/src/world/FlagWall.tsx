import { useThree, type ThreeEvent } from '@react-three/fiber'
import { useMemo, useState, type ReactElement } from 'react'
import { WavingFlags, type FlagEntry } from 'sinekit'
import { FirstFrame } from '../shell/FirstFrame.js'
import { CloseUp } from './CloseUp.js'
import { BLANK, cloth, TILT } from './cloth.js'
import { countries, type Country } from './countries.js'
import { flagUrl } from './flagUrl.js'
import { fitGrid } from './grid.js'

interface FlagWallProps {
  matches: Country[]
  chosen?: Country
  /** The chosen country's picture, once it has loaded. */
  image?: HTMLCanvasElement
  /** The codes of the flags that stay blank for now. */
  failed: readonly string[]
  paused: boolean
  onChoose: (country: Country | undefined) => void
  onFail: (code: string) => void
}

/**
 * Unseen entries, which hold the pictures that the seen ones do not. At first those are the files, since a list that
 * gains pictures later takes half as much memory again. After that it is `BLANK`, which the list would otherwise drop.
 */
const holders = (hasDrawn: boolean): FlagEntry[] =>
  countries.map(({ code }) => ({ map: hasDrawn ? BLANK : flagUrl(code), scale: 0 }))

export function FlagWall({
  matches,
  chosen,
  image,
  failed,
  paused,
  onChoose,
  onFail,
}: FlagWallProps): ReactElement {
  const { width, height } = useThree((state) => state.size)
  const grid = useMemo(() => fitGrid(matches.length, width, height), [matches, width, height])
  // An entry keeps its old picture until the new one arrives. So all start blank, and each country keeps its entry.
  const [hasDrawn, setHasDrawn] = useState(false)
  const flags = useMemo(
    () => [
      ...countries.map((country) => {
        const cell = matches.indexOf(country)
        return {
          map: hasDrawn && !failed.includes(country.code) ? flagUrl(country.code) : BLANK,
          position: [...grid.centreOf(cell), 0],
          rotation: TILT,
          // The close-up takes the place of the chosen flag.
          scale: cell < 0 || country === chosen ? 0 : 0.86 * grid.cell,
        }
      }),
      ...holders(hasDrawn),
    ],
    [matches, grid, chosen, failed, hasDrawn],
  )
  const reportFailure = ({ message }: Error): void => {
    for (const { code } of countries) if (message.includes(flagUrl(code))) onFail(code)
  }
  const countryAt = ({ point }: ThreeEvent<MouseEvent>): Country | undefined =>
    matches[grid.indexAt(point.x, point.y)]
  return (
    <>
      <WavingFlags
        {...cloth}
        flags={flags}
        resolution={256}
        segments={matches.length > 60 ? [10, 6] : undefined}
        paused={paused}
        onError={reportFailure}
      />
      <FirstFrame onDrawn={() => setHasDrawn(true)} />
      <CloseUp grid={grid} index={matches.indexOf(chosen!)} image={image} paused={paused} />
      {/* The pointer finds cells, so that it never falls between two flags. */}
      <mesh
        visible={false}
        scale={[width, height, 1]}
        // A finger wobbles as it taps, which is not pointing.
        onPointerMove={(event) => event.pointerType !== 'touch' && onChoose(countryAt(event) ?? chosen)}
        onClick={(event) => onChoose(countryAt(event))}
      >
        <planeGeometry />
      </mesh>
    </>
  )
}
