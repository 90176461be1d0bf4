import { useContext, useLayoutEffect, useState, type ReactElement } from 'react'
import type { FlagMesh } from '../flag/FlagMesh.js'
import { flagRules, type WavingFlagOptions } from '../flag/options.js'
import { phaseOffset } from '../flag/wind.js'
import { PoleContext, WindContext } from './flagContexts.js'
import type { MeshProps } from './meshProps.js'
import { splitProps, useFirstLoad, useLiveEffect, type Kind } from './useLiveEffect.js'

export interface WavingFlagProps extends Omit<WavingFlagOptions, 'weather'>, MeshProps<FlagMesh> {}

/** The lowest free place, held while mounted, so that the same tree always gives the same phases. */
function usePlace(places?: Set<number>): number {
  const [place, setPlace] = useState(0)
  useLayoutEffect(() => {
    let free = 0
    while (places?.has(free)) free++
    places?.add(free)
    setPlace(free)
    return () => void places?.delete(free)
  }, [places])
  return place
}

export function useFlagElement(kind: Kind<FlagMesh>, props: WavingFlagProps): ReactElement {
  const wind = useContext(WindContext)
  const pole = useContext(PoleContext)
  const [options, rest] = splitProps<WavingFlagOptions>(
    { ...props, ...pole, weather: wind?.weather },
    flagRules,
  )
  const place = usePlace(wind?.places)
  options.phase ??= phaseOffset(place)
  useFirstLoad(options.map, options.backMap)
  return <primitive castShadow={!!pole} {...rest} object={useLiveEffect(kind, options)} />
}
