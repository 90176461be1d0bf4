import { Vector2 } from 'three'
import { getSegments } from '../flag/detail/FlagGrid.js'
import { FLAG_ASPECT, flagSchema, type FlagValues, type WavingFlagOptions } from '../flag/flagOptions.js'
import type { FlagpoleOptions } from '../flag/pole/poleOptions.js'
import { amplitudeOf, FlagPose, Shape } from '../flag/pose/FlagPose.js'
import { restShapeOf } from '../flag/pose/RestShape.js'
import { paddedAspect, pinOf, setLayout, setSize, setWind, unheld } from '../flag/pose/setPose.js'
import { chooseCells } from '../flag/simulation/clothLayout.js'
import type { ClothFlagOptions } from '../flag/simulation/clothOptions.js'
import { idleInTime, idleUnlit, type Findings } from './PanelRules.js'
import type { PictureFacts } from './usePictureFacts.js'

type AnyFlagOptions = WavingFlagOptions | ClothFlagOptions

const valuesOf = (props: AnyFlagOptions): FlagValues => ({ ...flagSchema.defaults, ...props }) as FlagValues

function poseOf(values: FlagValues, picture: PictureFacts | undefined): FlagPose {
  const pose = new FlagPose()
  setLayout(pose, values, restShapeOf(undefined), unheld)
  setSize(pose, values, paddedAspect(picture?.aspect ?? FLAG_ASPECT, values.padding))
  setWind(pose, values.wind)
  return pose
}

/** What both kinds of flag have in common. */
function lookRules(props: AnyFlagOptions, picture: PictureFacts | undefined, pose: FlagPose): Findings {
  const { map, backMap, width, height, fit, padding, shading } = props
  const isLit = shading === 'lit'
  // With no `map` among the props at all, the flag may be given one elsewhere.
  const wearsDesign = 'map' in props && !map
  const mayMisfit = width !== undefined && height !== undefined && !wearsDesign
  const leavesClothBare = Boolean(padding) || (mayMisfit && fit === 'contain')
  const coversCloth = wearsDesign || (picture?.isOpaque === true && !leavesClothBare)
  return {
    idle: {
      ...idleUnlit(isLit),
      translucency: !isLit,
      fit: !backMap && !mayMisfit,
      padding: !backMap && wearsDesign,
      background: !backMap && coversCloth,
      back: Boolean(backMap),
    },
    inUse: { width: pose.widthSpan, height: pose.heightSpan, toneMapped: isLit },
  }
}

export function flagRules(props: WavingFlagOptions, picture: PictureFacts | undefined): Findings {
  const values = valuesOf(props)
  const pose = poseOf(values, picture)
  const pin = pinOf(values, unheld)
  const { idle, inUse } = lookRules(props, picture, pose)
  return {
    idle: {
      ...idle,
      ...idleInTime(props),
      wavesY: values.mode === 'x',
      wind: values.pin === 'none',
      anchor: pin === 'none',
      gravity: pin === 'none',
    },
    inUse: {
      ...inUse,
      pin,
      amplitude: amplitudeOf(pose),
      segments: getSegments(
        pose,
        undefined,
        { wind: pose.shapeIndex === Shape.Wind, furl: values.furl !== undefined },
        new Vector2(),
      ).toArray(),
    },
  }
}

export function clothRules(props: ClothFlagOptions, picture: PictureFacts | undefined): Findings {
  const pose = poseOf(valuesOf(props), picture)
  const { idle, inUse } = lookRules(props, picture, pose)
  return {
    idle: { ...idle, interactive: props.paused === true || typeof props.time === 'number' },
    inUse: {
      ...inUse,
      segments: chooseCells(undefined, pose.widthSpan / pose.heightSpan, undefined),
    },
  }
}

export function poleRules({ mount }: FlagpoleOptions): Findings {
  const isUnseen = mount === 'none'
  return { idle: { poleColor: isUnseen, finial: isUnseen, foot: isUnseen } }
}
