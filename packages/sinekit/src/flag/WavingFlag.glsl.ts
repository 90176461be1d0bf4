import type { SurfaceShader } from '../materials/RendererAdapter.js'
import { glslSurface } from '../webgl/webglAdapter.js'
import { addFoldShading, lookFragmentHeader, lookVertexHeader } from './look/flagLook.glsl.js'
import { flagVertexGlsl, replaceAttributesGlsl, shapeVertexGlsl } from './pose/flagVertex.glsl.js'

const frontColor = /* glsl */ `
uniform sampler2D uFrontTexture;

vec4 flagFrontColor(vec2 uv) {
  return sampleFlagFace(uFrontTexture, uFront, uv);
}
`

/** The shader of one flag. Its twin is `WavingFlag.tsl.ts`. */
export const createFlagGlsl = (name: string, vertexGlsl: string): SurfaceShader =>
  glslSurface({
    name,
    vertexHeader: /* glsl */ `
${vertexGlsl}
${lookVertexHeader}
`,
    vertexMain: /* glsl */ `
FlagPose flagPose = flagPoseFromUniforms();
${shapeVertexGlsl}
setFlagVaryings(flagPose, flagVertexNow, FLAG_PLACING(uFront), 1., uv);
${replaceAttributesGlsl}
`,
    fragmentHeader: lookFragmentHeader(frontColor),
    patchFragment: addFoldShading,
  })

export const wavingFlagGlsl = /* @__PURE__ */ createFlagGlsl('WavingFlag', flagVertexGlsl)
