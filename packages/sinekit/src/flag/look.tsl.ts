import type { Texture } from 'three'
import {
  faceDirection,
  float,
  Fn,
  If,
  max,
  min,
  mix,
  normalLocal,
  positionLocal,
  select,
  uv,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { Node, NodeBuilder, NodeFrame } from 'three/webgpu'
import {
  blankTexture,
  decoded,
  encodedNode,
  mapNode,
  surfaceNodes,
  uniformNodes,
  type Float,
  type StateNodes,
  type SurfaceNodes,
  type Vec2,
  type Vec4,
} from '../shared/nodes.tsl.js'
import type { FlagMesh } from './FlagMesh.js'
import { FlagState } from './FlagState.js'
import { flagVertex } from './shape.tsl.js'

/** What differs between one flag and many. */
interface FlagInputs {
  size: Vec2
  angle: Float
  /** The front picture's. */
  aspect: Float
  frontColor: (at: Vec2) => Vec4
  /** Runs once `positionLocal` and `normalLocal` hold the flag's own. */
  vertexEnd?: (builder: NodeBuilder) => void
}

export const flagStateOf = ({ object }: NodeFrame): FlagState => (object as FlagMesh).surface.state

function faceColor(
  read: (state: FlagState) => [map: Texture | null, encoded: number],
  transform: Node<'mat3'>,
  at: Vec2,
): Vec4 {
  const map = mapNode(blankTexture(), (frame) => read(flagStateOf(frame))[0])
  const encoded = encodedNode((frame) => read(flagStateOf(frame)))
  const color = map.sample(transform.mul(vec3(at, 1)).xy).toVar()
  return mix(color, decoded(color), encoded)
}

/** The twin of `look.glsl.ts`. */
export function flagNodes(
  state: StateNodes<FlagState>,
  { size, angle, aspect, frontColor, vertexEnd }: FlagInputs,
): SurfaceNodes {
  const flagNormal = varyingProperty('vec3', 'vFlagNormal')

  const positionNode = Fn((builder) => {
    const { position, normal } = flagVertex(state, size, angle)
    positionLocal.assign(position)
    normalLocal.assign(normal)
    flagNormal.assign(normal)
    vertexEnd?.(builder)
    return positionLocal
  })()

  const surfaceColor = Fn(() => {
    const back = state.backIndex.mul(float(faceDirection.lessThan(0))).toVar()
    const ratio = size.x
      .div(size.y)
      .div(select(back.equal(2), state.backAspect, aspect))
      .toVar()
    const both = vec2(ratio, ratio.reciprocal()).toVar()
    const scale = select(
      state.fitIndex.equal(0),
      vec2(1),
      select(state.fitIndex.equal(1), max(both, 1), min(both, 1)),
    ).toVar()
    const mirror = vec2(select(back.greaterThan(0), float(-1), float(1)), 1)
    const at = uv().sub(0.5).mul(scale).mul(mirror).add(0.5).toVar()
    const color = vec4(0).toVar()
    If(
      back.equal(2),
      () =>
        void color.assign(faceColor((now) => [now.backTexture, now.backEncoded], state.backTransform, at)),
    ).Else(() => void color.assign(frontColor(at)))
    const reach = min(uv().sub(0.5).abs(), 0.4999).mul(scale)
    If(max(reach.x, reach.y).greaterThan(0.5), () => void color.a.assign(0))
    If(
      state.clothColor.a.greaterThan(0),
      () => void color.assign(vec4(mix(state.clothColor.rgb, color.rgb, color.a), 1)),
    )

    const tilt = flagNormal.normalize().xy.mul(faceDirection)
    const light = tilt.dot(vec2(-0.8, 0.45))
    const shade = light.div(light.abs().add(1)).sub(tilt.dot(tilt).mul(0.45))
    return vec4(color.rgb.mul(state.shadesFolds.mul(shade).add(1)), color.a)
  })()

  return { ...surfaceNodes(surfaceColor), positionNode }
}

let single: SurfaceNodes | undefined

export function singleFlagNodes(): SurfaceNodes {
  if (single) return single
  const state = uniformNodes(new FlagState(), flagStateOf)
  return (single = flagNodes(state, {
    size: vec2(state.widthSpan, state.heightSpan),
    angle: state.startAngle,
    aspect: state.frontAspect,
    frontColor: (at) => faceColor((now) => [now.frontTexture, now.frontEncoded], state.frontTransform, at),
  }))
}
