// The twin of `flagLook.glsl.ts`, whose comments explain it.
import type { Texture } from 'three'
import {
  faceDirection,
  float,
  If,
  max,
  min,
  mix,
  select,
  uv,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import {
  type Bool,
  decodeSrgb,
  type Float,
  hasAttribute,
  needsDecodeNode,
  optionalTextureNode,
  type StateNodes,
  surfaceUniformsOf,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../webgpu/nodes.js'
import type { ShaderFeatures } from '../../materials/RendererAdapter.js'
import type { NodeShader } from '../../webgpu/NodeShader.js'
import { Shape } from '../pose/FlagPose.js'
import { Back, Fit, type FlagUniforms, PictureKind, UvSource } from './FlagUniforms.js'
import type { VertexNodes } from '../pose/flagVertex.tsl.js'
import { amplitudeOf, type PoseNodes } from '../shapes/pinnedCoordinates.tsl.js'

type UniformNodes = StateNodes<FlagUniforms>
type FaceName = 'front' | 'back' | 'older' | 'oldest'

const flagUv = varyingProperty('vec2', 'vFlagUv')
const flagNormal = varyingProperty('vec3', 'vFlagNormal')
const flagFace = varyingProperty('vec4', 'vFlagFace')
const flagWaviness = varyingProperty('float', 'vFlagWaviness')

export function setFlagVaryings(
  builder: NodeBuilder,
  pose: PoseNodes,
  vertex: VertexNodes,
  front: { aspect: Float; kind: Float; handedness: Float },
): void {
  flagUv.assign(hasAttribute(builder, 'uv') ? uv() : vertex.clothUv)
  flagNormal.assign(vertex.clothNormal)
  flagFace.assign(vec4(pose.widthSpan.div(pose.heightSpan), front.aspect, front.kind, front.handedness))
  const inWind = float(pose.shapeIndex.equal(Shape.Wind))
  flagWaviness.assign(max(inWind, min(1, amplitudeOf(pose).mul(60).div(pose.widthSpan))))
}

/** Call it inside an `Fn`. */
export function sampleFlagFace(
  uniforms: UniformNodes,
  face: FaceName,
  at: Vec2,
  { decoding }: ShaderFeatures,
): Vec4 {
  const textureOf: Parameters<typeof optionalTextureNode>[0] = (frame): Texture | null =>
    surfaceUniformsOf<FlagUniforms>(frame)[`${face}Texture`]
  const sampled = optionalTextureNode(textureOf)
    .sample(uniforms[face].transform.mul(vec3(at, 1)).xy)
    .toVar()
  if (!decoding) return vec4(sampled.rgb, 1)
  const needsDecode = needsDecodeNode(
    textureOf,
    (frame) => surfaceUniformsOf<FlagUniforms>(frame)[face].needsDecode,
  )
  const divisor = mix(float(1), max(sampled.a, 0.0001), uniforms[face].premultiplied)
  const color = vec4(sampled.rgb.div(divisor), max(sampled.a, uniforms[face].isOpaque)).toVar()
  return mix(color, decodeSrgb(color), needsDecode)
}

function fitScale({ fitIndex }: UniformNodes, clothAspect: Float, pictureAspect: Float): Vec2 {
  const ratios = vec2(clothAspect.div(pictureAspect), pictureAspect.div(clothAspect)).toVar()
  return select(
    fitIndex.equal(Fit.contain),
    max(ratios, 1),
    select(fitIndex.equal(Fit.cover), min(ratios, 1), vec2(1)),
  )
}

function shadeFolds(color: Vec3, direction: Float): Vec3 {
  const tilt = flagNormal.normalize().xy.mul(direction)
  const light = tilt.dot(vec2(-0.8, 0.45))
  const shade = light.div(light.abs().add(1)).sub(tilt.dot(tilt).mul(0.3)).toVar()

  const brightest = min(1, max(color.r, max(color.g, color.b))).toVar()
  const darkness = brightest.oneMinus().pow4().pow3().toVar()
  const dimming = flagWaviness.mul(0.17).mul(brightest.pow2()).oneMinus()
  const base = color.mul(dimming).add(flagWaviness.mul(0.008).mul(darkness)).toVar()
  const room = max(base.oneMinus(), 0.001).toVar()
  const gain = base.add(darkness.mul(0.06)).mul(max(shade, 0))
  return base.mul(min(shade, 0).add(1)).add(room.mul(gain.negate().div(room).exp().oneMinus()))
}

type ColorAt = (at: Vec2, features: ShaderFeatures) => Vec4

const signWhere = (negative: Bool): Float => float(negative).mul(-2).add(1)

/** @param frontColor Differs between one flag and many. It is called inside an `Fn`. */
export function flagPicture(uniforms: UniformNodes, frontColor: ColorAt): NodeShader['picture'] {
  const direction = faceDirection.mul(flagFace.w.sign())
  const isBack = direction.lessThan(0)
  const isBackPicture = isBack.and(uniforms.backIndex.equal(Back.ownPicture))
  const frontKind = flagFace.z.round()

  /** One picture where `fit` lays it. */
  function fitted(colorAt: ColorAt, aspect: Float, kind: Float, features: ShaderFeatures): Vec4 {
    const { fit, padding, back, geometry } = features
    const isPicture = float(kind.greaterThan(PictureKind.Fallback))
    const padded = min(vec2(flagFace.x.reciprocal(), flagFace.x), 1).mul(
      uniforms.padding.mul(2).mul(isPicture),
    )
    const room = padding ? padded.oneMinus().toVar() : vec2(1)
    const roomAspect = flagFace.x.mul(room.x).div(room.y)
    const scale = fit
      ? mix(vec2(1), fitScale(uniforms, roomAspect, aspect).toVar(), isPicture)
          .div(room)
          .toVar()
      : vec2(1)
    const mirror = vec2(
      back ? signWhere(isBack.and(uniforms.backIndex.notEqual(Back.mirror))) : 1,
      geometry
        ? signWhere(
            uniforms.uvSource.equal(UvSource.GeometryDownward).and(kind.notEqual(PictureKind.Texture)),
          )
        : 1,
    )
    const color = colorAt(flagUv.sub(0.5).mul(scale).mul(mirror).add(0.5).toVar(), features).toVar()
    if (!fit) return color
    const isBare = float(kind.equal(PictureKind.Missing)).mul(uniforms.hasClothColor)
    const beyond = min(flagUv.sub(0.5).abs(), 0.4999).sub(min(scale.reciprocal(), room).mul(0.5)).toVar()
    const smoothed = beyond.div(max(flagUv.fwidth(), 1e-6)).oneMinus().clamp(0, 1)
    const cover = padding ? smoothed.x.mul(smoothed.y) : float(max(beyond.x, beyond.y).lessThanEqual(0))
    return vec4(color.rgb, color.a.mul(cover).mul(isBare.oneMinus())).toVar()
  }

  const faceColor = (face: FaceName, features: ShaderFeatures): Vec4 =>
    fitted(
      (at) => sampleFlagFace(uniforms, face, at, features),
      uniforms[face].aspect,
      uniforms[face].kind,
      features,
    )

  function fadeFrom(newest: Vec4, features: ShaderFeatures): Vec4 {
    const [older, oldest] = [faceColor('older', features), faceColor('oldest', features)]
    const shares = uniforms.fadeShares.mul(vec3(newest.a, older.a, oldest.a)).toVar()
    const alpha = shares.dot(vec3(1))
    const sum = newest.rgb.mul(shares.x).add(older.rgb.mul(shares.y)).add(oldest.rgb.mul(shares.z))
    return vec4(sum.div(max(alpha, 0.0001)), alpha)
  }

  return {
    shown({ material, back }) {
      if (!material) return float(1)
      const showsFront = uniforms.keepsMaterialMap.equal(0).or(frontKind.greaterThan(PictureKind.Fallback))
      return float(back ? showsFront.or(isBackPicture) : showsFront)
    },

    color(_builder, features) {
      const color = vec4(0).toVar()
      function showFront(): void {
        const front = fitted(frontColor, flagFace.y, frontKind, features)
        color.assign(features.fade ? fadeFrom(front, features) : front)
      }
      if (features.back)
        If(isBackPicture, () => void color.assign(faceColor('back', features))).Else(showFront)
      else showFront()
      if (features.fit) {
        const overCloth = vec4(mix(uniforms.clothColor, color.rgb, color.a), 1)
        If(uniforms.hasClothColor.greaterThan(0), () => void color.assign(overCloth))
      }
      return color
    },

    shade: (color, { folds }) => (folds ? shadeFolds(color, direction) : color),
  }
}
