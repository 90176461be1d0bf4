import { memo, type NamedExoticComponent } from 'react'
import { flagsSchema, type WavingFlagsOptions } from '../flag/many/flagsOptions.js'
import type { WavingFlagsMesh } from '../flag/many/WavingFlagsMesh.js'
import { withOwnParts, type MeshProps } from './meshProps.js'
import { withPreload, type WithPreload } from './preload.js'
import { useAnimated } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'
import { useWind } from './useWind.js'

export interface WavingFlagsProps extends Omit<WavingFlagsOptions, 'weather'>, MeshProps<WavingFlagsMesh> {}

export function createWavingFlags(
  FlagsClass: new () => WavingFlagsMesh,
): WithPreload<NamedExoticComponent<WavingFlagsProps>> {
  const Component = memo(function WavingFlags(props: WavingFlagsProps) {
    const { options, rest } = splitProps(props, flagsSchema)
    const flags = useAnimated(FlagsClass)
    useOptions(flags, options)
    useWind(flags, false)
    return <primitive {...withOwnParts(rest)} castShadow={props.castShadow ?? null} object={flags} />
  })
  return withPreload(Component)
}
