import { memo, type NamedExoticComponent } from 'react'
import type { QuakeWaterMesh } from '../water/QuakeWaterMesh.js'
import { waterSchema, type QuakeWaterOptions } from '../water/waterOptions.js'
import { withOwnParts, type MeshProps } from './meshProps.js'
import { withPreload, type WithPreload } from './preload.js'
import { useAnimated, useFirstPictures } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'

export interface QuakeWaterProps extends QuakeWaterOptions, MeshProps<QuakeWaterMesh> {}

export function createQuakeWater(
  WaterClass: new () => QuakeWaterMesh,
): WithPreload<NamedExoticComponent<QuakeWaterProps>> {
  const Component = memo(function QuakeWater(props: QuakeWaterProps) {
    useFirstPictures(props.map)
    const { options, rest } = splitProps(props, waterSchema)
    const water = useAnimated(WaterClass)
    useOptions(water, options)
    return <primitive {...withOwnParts(rest)} object={water} />
  })
  return withPreload(Component)
}
