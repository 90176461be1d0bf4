import { float, Fn, normalLocal, time, varyingProperty, vec2 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { uniformNodes } from '../shared/nodes.tsl.js'
import { TAU } from '../shared/Playhead.js'
import { setWind } from './cloth.js'
import { FLAG_ASPECT, resolveFlagOptions, type WavingFlagOptions } from './options.js'
import { FlagPose, setPose, setSize } from './pose.js'
import { flagVertex } from './shape.tsl.js'

export type FlagDisplacementOptions = Pick<
  WavingFlagOptions,
  'mode' | 'width' | 'height' | 'amplitude' | 'waves' | 'pin' | 'anchor' | 'wind' | 'speed' | 'phase'
>

/**
 * The flag's shape as a `positionNode`, for your own node material on a `PlaneGeometry` grid. It goes by the
 * UVs alone, and sets the normal too.
 *
 * @param seconds The time. By default TSL's `time`.
 */
export function flagDisplacement(
  given: FlagDisplacementOptions = {},
  seconds: Node<'float'> = time,
): Node<'vec3'> {
  const options = resolveFlagOptions('flagDisplacement', given)
  const pose = new FlagPose()
  setPose(pose, options)
  setSize(pose, options, FLAG_ASPECT)
  if (options.wind !== undefined && options.pin !== 'none') setWind(pose, options.wind)

  const nodes = uniformNodes(pose, () => pose)
  const angle = float(seconds)
    .mul(options.speed)
    .add(options.phase ?? 0)
    .fract()
    .mul(TAU)
  return Fn(() => {
    const { position, normal } = flagVertex(nodes, vec2(nodes.widthSpan, nodes.heightSpan), angle)
    normalLocal.assign(normal)
    // Without this, three takes the sums behind the normal for dead code and drops them.
    varyingProperty('vec3', 'vFlagNormal').assign(normal)
    return position
  })()
}
