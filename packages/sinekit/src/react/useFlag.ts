import { useContext } from 'react'
import type { FlagValues } from '../flag/flagOptions.js'
import type { FlagUniforms } from '../flag/look/FlagUniforms.js'
import type { SingleFlagMesh } from '../flag/SingleFlagMesh.js'
import { PoleContext } from './contexts.js'
import { withOwnParts } from './meshProps.js'
import { useAnimated, useFirstPictures } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'
import { useWind } from './useWind.js'

/** Makes one flag and passes its options on. Returns the props for its `<primitive>`. */
export function useFlag<Values extends FlagValues, Flag>(
  FlagClass: new () => Flag & SingleFlagMesh<Values, FlagUniforms>,
  props: { map?: unknown; backMap?: unknown },
): { object: Flag; castShadow: boolean } {
  useFirstPictures(props.map, props.backMap)
  const flag = useAnimated(FlagClass)
  const { options, rest } = splitProps(props, flag.options.schema)
  useOptions(flag, options)
  useWind(flag, true)
  return { castShadow: useContext(PoleContext), ...withOwnParts(rest), object: flag }
}
