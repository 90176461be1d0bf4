// The twin of `pinnedCoordinates.ts`.
import { select, vec2 } from 'three/tsl'
import type { Float, StateNodes, Vec2, Vec3 } from '../../webgpu/nodes.js'
import type { FlagPose } from '../pose/FlagPose.js'

export type PoseNodes = StateNodes<FlagPose>
export type PointFunction = (pose: PoseNodes, uv: Vec2) => Vec3

export const awayFromPin = ({ outward }: PoseNodes, uv: Vec2): Float => outward.dot(uv.sub(0.5)).add(0.5)

export const alongPin = ({ outward }: PoseNodes, uv: Vec2): Float =>
  select(outward.x.notEqual(0), uv.y.oneMinus(), uv.x)

export const sizeOf = ({ widthSpan, heightSpan }: PoseNodes): Vec2 => vec2(widthSpan, heightSpan)

export const amplitudeOf = (pose: PoseNodes): Float =>
  pose.baseAmplitude.add(pose.amplitudePerWidth.mul(pose.widthSpan))
