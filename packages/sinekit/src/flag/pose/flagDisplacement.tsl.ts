import { float, Fn, normalLocal, time, uv, varyingProperty, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { TAU } from '../../math.js'
import { requireValue, type OptionType } from '../../options/optionTypes.js'
import { uniformNodes } from '../../webgpu/nodes.js'
import { FLAG_ASPECT, flagSchema, type FlagValues, type WavingFlagOptions } from '../flagOptions.js'
import { hangFromEdge } from '../wind/hang.js'
import { FlagPose, Shape } from './FlagPose.js'
import { flagVertex } from './flagVertex.tsl.js'
import { restShapeOf } from './RestShape.js'
import { setLayout, setSize, setWind, unheld } from './setPose.js'

const optionNames = [
  'mode',
  'width',
  'height',
  'amplitude',
  'waves',
  'pin',
  'anchor',
  'wind',
  'speed',
  'phase',
] as const

export type FlagDisplacementOptions = Pick<WavingFlagOptions, (typeof optionNames)[number]>

function requireValues(options: FlagDisplacementOptions): FlagValues {
  const values = { ...flagSchema.defaults }
  for (const name of optionNames) {
    const type: OptionType<unknown> = flagSchema.types[name]
    const given = options[name] ?? undefined
    if (given !== undefined)
      Object.assign(values, { [name]: requireValue('flagDisplacement', name, given, type) })
  }
  return values
}

/**
 * The flag's shape as a `positionNode`, for your own node material on a `PlaneGeometry` grid. It goes by the
 * UVs alone, and sets the normal too. It throws on an option that is out of range.
 *
 * @param seconds The time. By default TSL's `time`.
 */
export function flagDisplacement(
  options: FlagDisplacementOptions = {},
  seconds: Node<'float'> = time,
): Node<'vec3'> {
  const values = requireValues(options)
  const pose = new FlagPose()
  setLayout(pose, values, restShapeOf(undefined), unheld)
  setSize(pose, values, FLAG_ASPECT)
  setWind(pose, values.wind)
  const hang = { yaw: 0, sag: 0, turn: 0 }
  hangFromEdge(pose.outward, pose.windStrength, { x: 0, y: -1, z: 0 }, 1, hang)
  Object.assign(pose, { sag: hang.sag, turn: hang.turn })

  const cycles = float(seconds)
    .mul(values.speed)
    .add(values.phase ?? 0)
  const poseNodes = { ...uniformNodes(pose, () => pose), startAngle: cycles.fract().mul(TAU) }
  return Fn((builder) => {
    const { position, normal } = flagVertex(
      poseNodes,
      builder,
      { wind: pose.shapeIndex === Shape.Wind },
      vec3(uv().sub(0.5), 0),
    )
    normalLocal.assign(normal)
    // Without this, three takes the sums behind the normal for dead code and drops them.
    varyingProperty('vec3', 'vFlagNormal').assign(normal)
    return position
  })()
}
