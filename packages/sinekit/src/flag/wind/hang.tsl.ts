// The twin of `hang.ts` and `poleHang.ts`, whose comments explain it. A negative strength or direction stands for none.
// Call each inside an `Fn`. A hang is (yaw, sag, turn).
import { atan, cos, float, length, max, min, mix, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl'
import { TAU } from '../../math.js'
import type { Float, Mat4, Vec2, Vec3 } from '../../webgpu/nodes.js'
import { LEAST_CROSSWIND } from '../pole/poleHang.js'
import { BACKWIND, BANNER_LIFT } from './hang.js'

export interface PoleForces {
  down: Vec3
  downwind: Vec3
  /** 1 or 0. */
  isDirected: Float
}

/** Some drivers answer a `y` of −0 with the opposite angle. */
const safeAtan = (y: Float, x: Float): Float => atan(y.add(1e-20), x)

const liftOf = (windStrength: Float): Float => max(0, windStrength.oneMinus()).pow(1.6).oneMinus().mul(1.41)

/** Unlike `normalize`, it leaves zero as it is. */
const unit = (vector: Vec3): Vec3 => vector.div(max(length(vector), 1e-9))

export function windSideOf(front: Vec3, direction: Float): Float {
  const backwind = vec3(cos(direction), 0, sin(direction).negate()).dot(unit(front)).negate()
  return smoothstep(BACKWIND.from, BACKWIND.to, backwind)
    .mul(float(direction.greaterThanEqual(0)))
    .mul(2)
    .oneMinus()
}

export function hangFromEdge(outward: Vec2, windStrength: Float, down: Vec3, windSide: Float): Vec3 {
  const isSidePin = outward.x.abs()
  const isStanding = max(0, outward.y)
  const hanging = vec3(down.xy.dot(outward), mix(down.x, down.y.negate(), isSidePin), down.z).toVar()
  const blown = vec3(isSidePin, 0, isSidePin.oneMinus())
  const breeze = unit(blown.sub(hanging.mul(blown.dot(hanging))))
  const flying = liftOf(windStrength).mul(mix(windSide.mul(BANNER_LIFT), float(1), isSidePin))
  const lift = mix(flying, float(windSide.lessThan(0)).mul(-0.02).add(0.01), isStanding).toVar()
  const pull = hanging
    .mul(cos(lift))
    .add(breeze.mul(sin(lift)))
    .toVar()
  const sag = safeAtan(pull.y, length(pull.xz).add(1e-9))
  const turn = safeAtan(pull.z, pull.x.add(pull.y.pow2().mul(0.05)).add(1e-9))
  return vec3(0, sag, turn).mul(isStanding.mul(windStrength).oneMinus())
}

function toMastSpace(mastToHorizontal: Mat4, direction: Vec3): Vec3 {
  const along = (axis: Vec3): Float => {
    const inWorld = mastToHorizontal.mul(vec4(axis, 0)).xyz
    return direction.dot(inWorld).div(inWorld.lengthSq())
  }
  return unit(vec3(along(vec3(1, 0, 0)), along(vec3(0, 1, 0)), along(vec3(0, 0, 1))))
}

export function poleForces(mastToHorizontal: Mat4, hasWorldGravity: Float, direction: Float): PoleForces {
  const isDirected = float(direction.greaterThanEqual(0)).toVar()
  const down = mix(vec3(0, -1, 0), toMastSpace(mastToHorizontal, vec3(0, -1, 0)), hasWorldGravity).toVar()
  const share = down.x.negate().div(max(down.y.oneMinus(), 1e-4))
  const undirected = vec3(1, 0, 0).add(down.sub(vec3(0, 1, 0)).mul(share))
  const inMastSpace = toMastSpace(mastToHorizontal, vec3(cos(direction), 0, sin(direction).negate()))
  const felt = inMastSpace.mul(vec3(1, hasWorldGravity, 1)).toVar()
  const directed = mix(unit(felt), vec3(1, 0, 0), float(length(felt).lessThan(LEAST_CROSSWIND)))
  return {
    down,
    downwind: mix(undirected, directed, isDirected).toVar(),
    isDirected,
  }
}

const angleOf = (across: Vec2): Float => safeAtan(across.y.negate(), across.x.add(1e-9))

export function hangFromMast({ down, downwind, isDirected }: PoleForces, windStrength: Float): Vec3 {
  const lift = liftOf(windStrength).toVar()
  const pull = down
    .mul(cos(lift))
    .add(downwind.mul(sin(lift)))
    .toVar()
  const across = pull.xz.add(downwind.xz.mul(down.y.pow2().mul(0.05))).toVar()
  const intoWind = max(0, down.xz.dot(downwind.xz).negate().div(length(down.xz).add(1e-6)))
  const detour = intoWind
    .mul(0.8)
    .mul(min(1, sin(lift).mul(2)))
    .mul(max(0, length(across).div(0.4).oneMinus()))
  const yaw = angleOf(across.add(vec2(down.z.negate(), down.x).mul(detour)))
  const inWind = vec3(yaw, safeAtan(pull.y.negate(), length(pull.xz).add(1e-9)), 0)
  return mix(
    vec3(angleOf(downwind.xz).mul(isDirected), 0, 0),
    inWind,
    float(windStrength.greaterThanEqual(0)),
  )
}

/** Turns a vector about +y. */
export const turnByYaw = (yaw: Float, { x, y, z }: Vec3): Vec3 =>
  vec3(x.mul(cos(yaw)).add(z.mul(sin(yaw))), y, z.mul(cos(yaw)).sub(x.mul(sin(yaw))))

export function hangFromCrossbar(
  { down, downwind, isDirected }: PoleForces,
  windStrength: Float,
  windSide: Float,
): Vec3 {
  const yaw = angleOf(downwind.xz)
    .add(TAU / 4)
    .mul(isDirected)
    .toVar()
  const lift = liftOf(max(0, windStrength)).mul(BANNER_LIFT).mul(max(isDirected, windSide)).toVar()
  const pull = turnByYaw(yaw.negate(), down)
    .mul(cos(lift))
    .add(vec3(0, 0, sin(lift)))
    .toVar()
  return vec3(
    yaw,
    safeAtan(pull.x, length(pull.yz).add(1e-9)),
    safeAtan(max(0, pull.z), float(0.02).sub(pull.y)),
  )
}
