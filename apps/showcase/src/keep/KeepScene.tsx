import type { ReactElement } from 'react'
import { QuakeWater, Wind, type QuakeWaterOptions, type WavingFlagOptions, type WindOptions } from 'sinekit'
import { pictureUrl } from '../pictures.js'
import { Orbit } from '../shell/Orbit.js'
import { Flags } from './Flags.js'
import { Lava } from './Lava.js'
import { Lens } from './Lens.js'
import { Portal } from './Portal.js'
import { Scenery } from './Scenery.js'
import { MOAT } from './site.js'
import { Sunset } from './Sunset.js'

interface KeepSceneProps {
  wind: WindOptions
  flag: WavingFlagOptions
  moat: QuakeWaterOptions
  lava: QuakeWaterOptions
  paused: boolean
}

export function KeepScene({ wind, flag, moat, lava, paused }: KeepSceneProps): ReactElement {
  return (
    <>
      <Sunset />
      <Scenery />
      <Wind {...wind} paused={paused}>
        <Flags {...flag} paused={paused || flag.paused} />
      </Wind>
      <QuakeWater
        {...moat}
        map={pictureUrl('pond')}

        paused={paused || moat.paused}
        position-y={MOAT.level}
        rotation-x={-Math.PI / 2}
        receiveShadow
      />
      <Lava {...lava} paused={paused || lava.paused} />
      <Portal paused={paused} />
      <Lens />
      <Orbit target={[-0.5, 5.1, 0]} minDistance={18} maxDistance={42} maxPolarAngle={1.52} />
    </>
  )
}
