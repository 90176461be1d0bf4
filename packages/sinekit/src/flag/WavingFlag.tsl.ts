import { float, positionPrevious } from 'three/tsl'
import { needsPreviousPosition } from '../webgpu/internals.js'
import { surfaceUniformsOf, uniformNodes } from '../webgpu/nodes.js'
import type { NodeShader } from '../webgpu/NodeShader.js'
import { previousUniformNodes } from '../webgpu/previousUniforms.js'
import { flagPicture, sampleFlagFace, setFlagVaryings } from './flagLook.tsl.js'
import { FlagPose } from './FlagPose.js'
import { FlagUniforms } from './FlagUniforms.js'
import { assignVertex, flagVertex } from './flagVertex.tsl.js'

const uniforms = uniformNodes(new FlagUniforms(), surfaceUniformsOf<FlagUniforms>)
const previousPose = previousUniformNodes(() => new FlagPose(), surfaceUniformsOf<FlagPose>)

/** The shader of one flag. Its twin is `WavingFlag.glsl.ts`. */
export const wavingFlagTsl: NodeShader = {
  name: 'WavingFlag',
  vertex(builder) {
    if (needsPreviousPosition(builder)) positionPrevious.assign(flagVertex(previousPose, builder).position)
    const vertex = flagVertex(uniforms, builder)
    const front = { aspect: uniforms.frontAspect, kind: uniforms.frontKind, handedness: float(1) }
    setFlagVaryings(builder, uniforms, vertex, front)
    assignVertex(builder, vertex)
  },
  translucency: uniforms.translucency,
  picture: flagPicture(uniforms, (at) => sampleFlagFace(uniforms, 'front', at)),
}
