import type { FlagValues } from '../flag/flagOptions.js'
import type { FlagUniforms } from '../flag/look/FlagUniforms.js'
import type { SingleFlagMesh } from '../flag/SingleFlagMesh.js'
import { withOwnParts } from './meshProps.js'
import { useAnimated, useFirstPictures } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'
import { useWind } from './useWind.js'

/** Makes one flag and passes its options on. Returns the props for its `<primitive>`. */
export function useFlag<Values extends FlagValues, Flag>(
  FlagClass: new () => Flag & SingleFlagMesh<never, Values, FlagUniforms>,
  props: { map?: unknown; backMap?: unknown; castShadow?: boolean },
): { object: Flag; castShadow: boolean | null } {
  useFirstPictures(props.map, props.backMap)
  const flag = useAnimated(FlagClass)
  const { options, rest } = splitProps(props, flag.options.schema)
  useOptions(flag, options)
  useWind(flag, true)
  // With `null`, a flag casts a shadow while it is on a pole.
  return { ...withOwnParts(rest), castShadow: props.castShadow ?? null, object: flag }
}
