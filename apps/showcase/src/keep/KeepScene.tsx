import type { ReactElement } from 'react'
import { QuakeWater, Wind } from 'sinekit'
import { Orbit } from '../shell/Orbit.js'
import { Flags } from './Flags.js'
import { Lava } from './Lava.js'
import { Lens } from './Lens.js'
import { Portal } from './Portal.js'
import { Scenery } from './Scenery.js'
import { MOAT } from './site.js'
import { Sunset } from './Sunset.js'
import type { SceneProps } from './useKeepTuning.js'

interface KeepSceneProps extends SceneProps {
  paused: boolean
}

export function KeepScene({ wind, cloth, flag, moat, lava, paused }: KeepSceneProps): ReactElement {
  return (
    <>
      <Sunset />
      <Scenery />
      <Wind {...wind} paused={paused}>
        <Flags
          cloth={{ ...cloth, paused: paused || cloth.paused }}
          flag={{ ...flag, paused: paused || flag.paused }}
        />
      </Wind>
      <QuakeWater
        {...moat}
        paused={paused || moat.paused}
        position-y={MOAT.level}
        rotation-x={-Math.PI / 2}
        receiveShadow
      />
      <Lava {...lava} paused={paused || lava.paused} />
      <Portal paused={paused} />
      <Lens />
      <Orbit makeDefault target={[-0.5, 5.1, 0]} minDistance={18} maxDistance={42} maxPolarAngle={1.52} />
    </>
  )
}
