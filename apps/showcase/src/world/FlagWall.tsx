import { useThree } from '@react-three/fiber'
import { useMemo, type ReactElement } from 'react'
import { WavingFlag, WavingFlags } from 'sinekit'
import { MathUtils } from 'three'
import type { Country } from './countries.js'
import { flagUrl } from './flagUrl.js'
import { fitGrid } from './grid.js'

/** In pixels, as is the whole wall. */
const MARGIN = 12
const CLOSE_UP_WIDTH = 150
/** Seen square on, a wave would not move the outline. */
const TILT: [number, number, number] = [0.4, 0, 0]
const cloth = { mode: 'diagonal', width: 1, amplitude: 0.055, waves: 1.4 } as const

interface FlagWallProps {
  countries: Country[]
  chosen?: Country
  paused: boolean
  onChoose: (country: Country | undefined) => void
}

export function FlagWall({ countries, chosen, paused, onChoose }: FlagWallProps): ReactElement {
  const { width, height } = useThree((state) => state.size)
  const grid = useMemo(
    () => fitGrid(countries.length, width - 2 * MARGIN, height - 2 * MARGIN),
    [countries, width, height],
  )
  const flags = useMemo(
    () =>
      countries.map(({ code }, i) => ({
        map: flagUrl(code),
        position: [...grid.centreOf(i), 0],
        rotation: TILT,
        scale: 0.86 * grid.cell,
      })),
    [countries, grid],
  )
  const closeUp = Math.max(CLOSE_UP_WIDTH, Math.min(1.2 * grid.cell, width, height))
  const inView = (at: number, side: number): number =>
    MathUtils.clamp(at, (closeUp - side) / 2, (side - closeUp) / 2)
  const [x, y] = grid.centreOf(countries.indexOf(chosen!))
  const choose = ({ instanceId }: { instanceId?: number }): void => onChoose(countries[instanceId!])
  return (
    <>
      <WavingFlags
        {...cloth}
        flags={flags}
        resolution={256}
        segments={countries.length > 60 ? [10, 6] : undefined}
        paused={paused}
        onPointerMove={choose}
        onClick={choose}
        onPointerMissed={() => onChoose(undefined)}
      />
      <WavingFlag
        {...cloth}
        visible={!!chosen}
        map={chosen && flagUrl(chosen.code)}
        position={[inView(x, width), inView(y, height), 300]}
        rotation={TILT}
        scale={closeUp}
        paused={paused || !chosen}
      />
    </>
  )
}
