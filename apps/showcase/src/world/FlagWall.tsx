import { useThree, type ThreeEvent } from '@react-three/fiber'
import { useMemo, useState, type ReactElement } from 'react'
import { WavingFlags } from 'sinekit'
import { CloseUp } from './CloseUp.js'
import { BLANK, cloth, TILT } from './cloth.js'
import type { Country } from './countries.js'
import { flagUrl } from './flagUrl.js'
import { fitGrid } from './grid.js'

interface FlagWallProps {
  countries: Country[]
  chosen?: Country
  /** The chosen country's picture, once it has loaded. */
  image?: HTMLCanvasElement
  paused: boolean
  onChoose: (country: Country | undefined) => void
}

export function FlagWall({ countries, chosen, image, paused, onChoose }: FlagWallProps): ReactElement {
  const { width, height } = useThree((state) => state.size)
  const grid = useMemo(() => fitGrid(countries.length, width, height), [countries, width, height])
  const [failures, setFailures] = useState('')
  const flags = useMemo(
    () =>
      countries.map((country, i) => ({
        map: flagUrl(country.code),
        color: failures.includes(flagUrl(country.code)) ? BLANK : undefined,
        position: [...grid.centreOf(i), 0],
        rotation: TILT,
        // The close-up takes its place.
        scale: country === chosen ? 0 : 0.86 * grid.cell,
      })),
    [countries, grid, chosen, failures],
  )
  const countryAt = ({ point }: ThreeEvent<MouseEvent>): Country | undefined =>
    countries[grid.indexAt(point.x, point.y)]
  return (
    <>
      <WavingFlags
        {...cloth}
        flags={flags}
        resolution={256}
        segments={countries.length > 60 ? [10, 6] : undefined}
        paused={paused}
        onError={({ message }) => setFailures((earlier) => earlier + message)}
      />
      <CloseUp grid={grid} index={countries.indexOf(chosen!)} image={image} paused={paused} />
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
