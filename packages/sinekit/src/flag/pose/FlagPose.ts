import { Matrix3, Matrix4, Vector2 } from 'three'
import { SurfaceUniforms } from '../../materials/SurfaceUniforms.js'
import type { FlagPin } from '../flagOptions.js'

/** The values of `FlagPose.shapeIndex`. */
export const Shape = { Wave: 0, Wind: 1 } as const
/** The values of `FlagPose.modeIndex`. */
export const Mode = { x: 0, diagonal: 1, xy: 2 } as const

/** Stands for no floor, in `FlagPose.floorDepth`. */
export const NO_FLOOR = 1e30

/** A vertex this close to the cloth's middle plane lies on it. */
export const MAX_FLAT_DEPTH = 1e-5

interface PinLayout {
  /** The direction that leads away from the pinned edge. */
  outward: { x: number; y: number }
  /** The UV that `anchor="pin"` puts at the origin. */
  anchor: { x: number; y: number }
}

export const pinLayouts: Record<FlagPin, PinLayout> = {
  none: { outward: { x: 0, y: 0 }, anchor: { x: 0.5, y: 0.5 } },
  left: { outward: { x: 1, y: 0 }, anchor: { x: 0, y: 1 } },
  right: { outward: { x: -1, y: 0 }, anchor: { x: 1, y: 1 } },
  top: { outward: { x: 0, y: -1 }, anchor: { x: 0.5, y: 1 } },
  bottom: { outward: { x: 0, y: 1 }, anchor: { x: 0.5, y: 0 } },
}

/**
 * Everything that fixes where a flag's vertices are drawn. Each field is also a uniform: `startAngle` is
 * `uStartAngle`. Cloth space has the flat flag in its XY plane, facing +z.
 */
export class FlagPose extends SurfaceUniforms {
  shapeIndex: number = Shape.Wave
  modeIndex: number = Mode.x
  /** θ, in radians. */
  startAngle = 0
  widthSpan = 0
  heightSpan = 0
  /** A crest is `baseAmplitude + amplitudePerWidth × width` high, so that instances of any width share one pose. */
  baseAmplitude = 0
  amplitudePerWidth = 0
  waveCount = new Vector2()
  /** The direction that leads away from the pinned edge, or zero. */
  outward = new Vector2()
  /** The UV that lies at the mesh's origin. */
  originUv = new Vector2()
  /** The wind's strength at the pinned edge, and at the far one, which a gust reaches later. */
  windStrength = 0
  windStrengthAtFly = 0
  /** The angle by which cloth is pulled along its pinned edge, away from the top or left end. At π/2 it hangs. */
  sag = 0
  /** The angle by which it is swung about that edge, toward +z. */
  turn = 0
  /** How far along that edge the ground lies. */
  floorDepth = NO_FLOOR
  /** The scale of the cloth's x and y in the world, over that of its z. Cloth in wind is shaped at those proportions. */
  stretch = new Vector2(1, 1)
  /** The share of the cloth that is rolled up. */
  furl = 0
  /** 1 if the cloth must stay in front of the plane z = 0. */
  hasWall = 0
  /** The step in u and v over which normals are measured. */
  normalStep = 0.01

  /** From a position of the geometry to its u, its v, and its distance from the cloth's middle plane. */
  geometryToCloth = new Matrix4()
  /** Cloth space's axes in the mesh's own. */
  clothAxes = new Matrix3()
  /** The geometry's own width and height. */
  restSize = new Vector2(1, 1)
  /** How far its middle plane lies in front of the origin, in its own units. */
  planeOffset = 0

  /** Vectors and matrices are shared with `source`, not copied. */
  copy(source: FlagPose): this {
    for (const field of poseFields) (this as Record<keyof FlagPose, unknown>)[field] = source[field]
    return this
  }
}

const poseFields = Object.keys(new FlagPose()) as (keyof FlagPose)[]

export const amplitudeOf = (pose: FlagPose): number =>
  pose.baseAmplitude + pose.amplitudePerWidth * pose.widthSpan

export const isPinned = ({ outward }: FlagPose): boolean => outward.x !== 0 || outward.y !== 0

/** How much thicker than its geometry the cloth is drawn. */
export const thicknessScaleOf = ({ widthSpan, heightSpan, restSize }: FlagPose): number =>
  Math.sqrt((widthSpan * heightSpan) / (restSize.x * restSize.y))
