import { memo, type NamedExoticComponent } from 'react'
import type { WavingFlagOptions } from '../flag/flagOptions.js'
import type { WavingFlagMesh } from '../flag/WavingFlagMesh.js'
import type { MeshProps } from './meshProps.js'
import { withPreload, type WithPreload } from './preload.js'
import { useFlag } from './useFlag.js'

export interface WavingFlagProps extends Omit<WavingFlagOptions, 'weather'>, MeshProps<WavingFlagMesh> {}

// Each component is a `memo`, because react-spring's `animated` hands no ref to a plain function.
export function createWavingFlag(
  FlagClass: new () => WavingFlagMesh,
): WithPreload<NamedExoticComponent<WavingFlagProps>> {
  const Component = memo(function WavingFlag(props: WavingFlagProps) {
    return <primitive {...useFlag(FlagClass, props)} />
  })
  return withPreload(Component)
}
