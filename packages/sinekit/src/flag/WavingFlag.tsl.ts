import { float, positionGeometry, positionPrevious } from 'three/tsl'
import type { SurfaceShader } from '../materials/RendererAdapter.js'
import { needsPreviousPosition } from '../webgpu/internals.js'
import { surfaceUniformsOf, uniformNodes } from '../webgpu/nodes.js'
import { previousUniformNodes } from '../webgpu/previousUniforms.js'
import { tslSurface } from '../webgpu/webgpuAdapter.js'
import { flagPicture, sampleFlagFace, setFlagVaryings } from './look/flagLook.tsl.js'
import { FlagPose } from './pose/FlagPose.js'
import { FlagUniforms } from './look/FlagUniforms.js'
import { assignVertex, flagVertex } from './pose/flagVertex.tsl.js'
import type { PointFunction } from './shapes/pinnedCoordinates.tsl.js'
import type { WavingFlagOptions } from './flagOptions.js'
import { WavingFlagMesh } from './WavingFlagMesh.js'

const uniforms = uniformNodes(new FlagUniforms(), surfaceUniformsOf<FlagUniforms>)
const previousPose = previousUniformNodes(() => new FlagPose(), surfaceUniformsOf<FlagPose>)

/**
 * The shader of one flag. Its twin is `WavingFlag.glsl.ts`.
 *
 * @param createPoint Left out, the cloth has the shape of a formula.
 */
export const createFlagTsl = (
  name: string,
  createPoint?: (isPreviousFrame: boolean) => PointFunction,
): SurfaceShader =>
  tslSurface({
    name,
    vertex(builder, features) {
      if (needsPreviousPosition(builder)) {
        positionPrevious.assign(
          flagVertex(
            previousPose,
            builder,
            { ...features, depthOnly: true },
            positionGeometry,
            createPoint?.(true),
          ).position,
        )
      }
      const vertex = flagVertex(uniforms, builder, features, positionGeometry, createPoint?.(false))
      const front = { aspect: uniforms.front.aspect, kind: uniforms.front.kind, handedness: float(1) }
      setFlagVaryings(builder, uniforms, vertex, front)
      assignVertex(builder, vertex)
    },
    translucency: uniforms.translucency,
    picture: flagPicture(uniforms, (at, features) => sampleFlagFace(uniforms, 'front', at, features)),
  })

const wavingFlagTsl = /* @__PURE__ */ createFlagTsl('WavingFlag')

/** A flag for `WebGPURenderer`. */
export class WavingFlagNodeMesh extends WavingFlagMesh {
  constructor(options: WavingFlagOptions = {}) {
    super(options, wavingFlagTsl)
  }
}
