import { memo, useContext, type NamedExoticComponent } from 'react'
import { flagSchema, type WavingFlagOptions } from '../flag/flagOptions.js'
import type { WavingFlagMesh } from '../flag/WavingFlagMesh.js'
import { PoleContext } from './contexts.js'
import { withOwnParts, type MeshProps } from './meshProps.js'
import { withPreload, type WithPreload } from './preload.js'
import { useEffectObject, useFirstPictures } from './useEffectObject.js'
import { splitProps, useOptions } from './useOptions.js'
import { useWind } from './useWind.js'

export interface WavingFlagProps extends Omit<WavingFlagOptions, 'weather'>, MeshProps<WavingFlagMesh> {}

// Each component is a `memo`, because react-spring's `animated` hands no ref to a plain function.
export function createWavingFlag(
  FlagClass: new () => WavingFlagMesh,
): WithPreload<NamedExoticComponent<WavingFlagProps>> {
  const Component = memo(function WavingFlag(props: WavingFlagProps) {
    useFirstPictures(props.map, props.backMap)
    const { options, rest } = splitProps(props, flagSchema)
    const onPole = useContext(PoleContext)
    const flag = useEffectObject(FlagClass)
    useOptions(flag, options)
    useWind(flag, true)
    return <primitive castShadow={onPole} {...withOwnParts(rest)} object={flag} />
  })
  return withPreload(Component)
}
