// Where a flag's cloth goes over its whole motion. It poses a copy by the formula, so no flag carries code for it.
import { Matrix4, Vector3 } from 'three'
import type { FlagState } from '../flag/FlagState.js'
import type { FlagsUniforms } from '../flag/many/FlagsUniforms.js'
import { InstancePoses } from '../flag/many/InstancePoses.js'
import type { WavingFlagsMesh } from '../flag/many/WavingFlagsMesh.js'
import { poleOf } from '../flag/pole/Pole.js'
import { FlagPose } from '../flag/pose/FlagPose.js'
import { getDrawnPointAt } from '../flag/pose/flagVertex.js'
import { setWind } from '../flag/pose/setPose.js'
import type { ClothValues } from '../flag/simulation/clothOptions.js'
import type { WavingFlagMesh } from '../flag/WavingFlagMesh.js'
import { gustedStrength } from '../flag/wind/gusts.js'
import { hangFreely } from '../flag/wind/hang.js'
import { DEFAULT_WIND, getWorldToHorizontal } from '../flag/wind/horizontalSpace.js'
import { TAU } from '../math.js'

/** One flag, of either kind. */
export type Flag = WavingFlagMesh

/** Points along each edge, and the most moments of a cycle, at which a pose is read. */
const EDGE_POINTS = 8
export const MAX_MOMENTS = 16

/** Round the cloth's edge, which in any pose is where it reaches farthest. */
const edgeUvs = /* @__PURE__ */ Array.from({ length: 4 * EDGE_POINTS }, (_, i) => {
  const [side, along] = [i % 4, Math.floor(i / 4) / EDGE_POINTS]
  return { x: [along, 1, 1 - along, 0][side], y: [0, along, 1, 1 - along][side] }
})

const matrix = /* @__PURE__ */ new Matrix4()
const up = /* @__PURE__ */ new Vector3(0, 1, 0)

export const isSimulated = ({ state }: Flag): boolean => 'shape' in state.uniforms

/** The least, the mean and the most wind that it feels. `undefined` is no wind at all. */
function strengthsOf(flag: Flag | WavingFlagsMesh): (number | undefined)[] {
  const { wind, weight } = flag.options.values as Partial<ClothValues>
  const { weather } = flag.state.clock
  const strengths =
    wind === undefined && weather
      ? [-1, 0, 1].map((gust) => gustedStrength(weather.strength, weather.gusts, gust))
      : [wind]
  if (weight === undefined) return strengths
  // Simulated cloth always has a wind, which lifts it less the more it weighs.
  return strengths.map((strength = DEFAULT_WIND) => Math.min(1, strength / Math.sqrt(weight)))
}

const inSteadyWind = <State extends FlagState>(state: State, strength: number | undefined): State =>
  Object.assign(Object.create(state), { getWindStrength: () => strength })

/** It is unrolled, so that the view holds still while `furl` changes. */
function sweep(pose: FlagPose, moments: number): Vector3[] {
  pose.furl = 0
  return Array.from({ length: moments }, (_, moment) => {
    pose.startAngle = (TAU * moment) / moments
    return edgeUvs.map((uv) => getDrawnPointAt(pose, uv, new Vector3()))
  }).flat()
}

/** The edge as it is drawn now, in the world. */
export const getDrawnOutline = (flag: Flag): Vector3[] =>
  edgeUvs.map((uv) => flag.getPointAt(uv, new Vector3()).applyMatrix4(flag.matrixWorld))

/** In the world. For simulated cloth it is an estimate: the formula's, and its present pose. */
export function getFlagOutline(flag: Flag, moments: number): Vector3[] {
  const { state } = flag
  const pole = poleOf(flag)
  const yawNow = pole?.getPull(state).yaw ?? 0
  const points = strengthsOf(flag).flatMap((strength) => {
    const pose = new FlagPose().copy(state.uniforms)
    const hang = { yaw: 0, sag: 0, turn: 0, floorDepth: pose.floorDepth }
    setWind(pose, strength)
    const toHorizontal = getWorldToHorizontal(flag.up, matrix).multiply(flag.matrixWorld)
    if (pole) Object.assign(hang, pole.getPull(inSteadyWind(state, strength)))
    else hangFreely(pose, toHorizontal, state.holding.gravity, state.clock.weather?.direction, hang)
    Object.assign(pose, { sag: hang.sag, turn: hang.turn, floorDepth: hang.floorDepth })
    return sweep(pose, moments).map((point) => flag.localToWorld(point.applyAxisAngle(up, hang.yaw - yawNow)))
  })
  return isSimulated(flag) ? [...points, ...getDrawnOutline(flag)] : points
}

/** In the world, but for any masts. */
export function getListOutline(list: WavingFlagsMesh, moments: number): Vector3[] {
  return strengthsOf(list).flatMap((strength) => {
    const poses = new InstancePoses(list, inSteadyWind<FlagState<FlagsUniforms>>(list.state, strength))
    return Array.from({ length: list.count }, (_, i) => {
      if (poses.isSkipped(i)) return []
      const points = sweep(poses.getPose(i), moments)
      matrix.multiplyMatrices(list.matrixWorld, poses.flagMatrix)
      return points.map((point) => point.applyMatrix4(matrix))
    }).flat()
  })
}

/** All that changes those outlines, besides the flag's place. */
export function describeFlag(flag: Flag | WavingFlagsMesh): unknown[] {
  const { uniforms, clock, holding, surface } = flag.state.sync()
  const { widthSpan, heightSpan, modeIndex, baseAmplitude, waveCount, outward, originUv, hasWall } = uniforms
  const pole = poleOf(flag)
  return [
    ...[widthSpan, heightSpan, modeIndex, baseAmplitude, ...waveCount, ...outward, ...originUv, hasWall],
    ...[
      ...strengthsOf(flag),
      clock.weather?.direction,
      holding.mount,
      holding.gravity,
      surface.givenGeometry,
    ],
    ...[surface.hasUpdated, pole?.hoistHeight, pole?.options.values.direction],
  ]
}
