import { cross, float, If, Loop, max, select, sin, uv, vec2, vec3 } from 'three/tsl'
import type { Float, StateNodes, Vec2, Vec3 } from '../shared/nodes.tsl.js'
import { TAU } from '../shared/Playhead.js'
import { clothPoint } from './cloth.tsl.js'
import type { FlagPose } from './pose.js'

type PoseNodes = StateNodes<FlagPose>

function wave({ waveCount, modeIndex }: PoseNodes, at: Vec2, angle: Float): Float {
  const phase = waveCount.mul(at).mul(TAU)
  const first = sin(angle.add(phase.x).sub(float(modeIndex.equal(1)).mul(phase.y)))
  return first.add(float(modeIndex.equal(2)).mul(sin(angle.add(TAU / 6).add(phase.y))))
}

function flagPoint(pose: PoseNodes, at: Vec2, size: Vec2, angle: Float): Vec3 {
  const { outward, origin, windLevel } = pose
  const point = vec3(at.sub(origin).mul(size), 0).toVar()
  const amplitude = pose.baseAmplitude.add(pose.amplitudePerWidth.mul(size.x)).toVar()
  const away = outward.dot(at.sub(0.5)).add(0.5).toVar()
  const along = select(outward.x.notEqual(0), at.y.oneMinus(), at.x).toVar()
  If(outward.dot(outward).equal(0), () => {
    point.z.assign(amplitude.mul(wave(pose, at, angle)))
  })
    .ElseIf(windLevel.lessThan(0), () => {
      point.z.assign(amplitude.mul(away).mul(wave(pose, vec2(away.oneMinus(), along), angle)))
    })
    .Else(() => {
      const spans = select(outward.y.notEqual(0), size.yx, size).toVar()
      const moved = clothPoint(pose, away, along, spans, amplitude, angle).sub(
        vec3(vec2(away, along).mul(spans), 0),
      )
      point.addAssign(vec3(outward.mul(moved.x).sub(vec2(0, moved.y)), moved.z))
    })
  return point
}

/** The twin of `shape.ts`: this vertex's position and normal. Call it inside an `Fn`. */
export function flagVertex(pose: PoseNodes, size: Vec2, angle: Float): { position: Vec3; normal: Vec3 } {
  const [spans, theta] = [size.toVar(), angle.toVar()]
  const step = float(0.004)
    .div(max(2, max(pose.waveCount.x, pose.waveCount.y)))
    .toVar()
  const [position, alongU, alongV] = [0, 0, 0].map(() => vec3(0).toVar())
  // A loop over four neighbours and then the vertex itself, so that the shape's code is written out once.
  Loop(5, ({ i }) => {
    const way = vec2(
      float(i.equal(0)).sub(float(i.equal(1))),
      float(i.equal(2)).sub(float(i.equal(3))),
    ).toVar()
    position.assign(flagPoint(pose, uv().add(way.mul(step)).toVar(), spans, theta))
    alongU.addAssign(position.mul(way.x))
    alongV.addAssign(position.mul(way.y))
  })
  return { position, normal: cross(alongU.normalize(), alongV.normalize()).normalize().toVar() }
}
