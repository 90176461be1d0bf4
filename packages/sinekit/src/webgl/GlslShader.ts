import type { IUniform } from 'three'
import { keyOf, type ShaderFeatures } from '../materials/RendererAdapter.js'
import { AlphaHandling } from '../materials/SurfaceUniforms.js'

/** An effect's GLSL, to be set into the shaders of any material. */
export interface GlslShader {
  readonly name: string
  /** Declarations for the vertex shader. */
  readonly vertexHeader: string
  /** The start of its `main`. Locals named `position`, `normal` and `tangent` hide the attributes from the rest. */
  readonly vertexMain: string
  /** Any further change to the vertex shader. */
  readonly patchVertex?: (vertexShader: string) => string
  /**
   * Declarations for the fragment shader, among them `vec4 pictureColor()` and `bool showsPicture()`. Where that is
   * false, a given material keeps its own map. Left out, the effect only moves vertices.
   */
  readonly fragmentHeader?: string
  /** Any further change to a fragment shader that gets the header. */
  readonly patchFragment?: (fragmentShader: string) => string
}

/** What the patched shaders will draw. A stock shadow material needs no normals, but the user's own may. */
export type ShaderUse = 'color' | 'shadow' | 'customShadow' | 'shapeOnly'

const isShadow = (use: ShaderUse): boolean => use === 'shadow' || use === 'customShadow'

export const MAIN = /void\s+main\s*\(\s*(?:void)?\s*\)\s*\{/
const MAP_CHUNK = '#include <map_fragment>'

const surfaceUniforms = /* glsl */ `
uniform highp float uSurfaceHidden, uSurfaceOpacity, uAlphaHandling;
`

// A shape falls apart under `precision: 'mediump'`. So a uniform of both stages must say `highp` itself.
const highPrecision = /* glsl */ `
precision highp float;
precision highp int;
`

/** The feature `wind` is `SURFACE_WIND`. */
const definesOf = (features: ShaderFeatures): string =>
  keyOf(features).toUpperCase().replace(/\w+/g, '\n#define SURFACE_$&\n')

/** Ends a vertex shader with its vertex out of view. */
export const hideIf = (condition: string): string => /* glsl */ `
if (${condition}) {
  gl_Position = vec4(2, 2, 2, 1);
  return;
}
`

const ignoreAlpha = /* glsl */ `picture.a = 1.;`

// The coverage ramp ends early, so that the faint seams between an SVG's shapes stay solid.
const handleAlpha = /* glsl */ `
if (uAlphaHandling == ${AlphaHandling.Test}.) picture.a = step(.5, picture.a);
if (uAlphaHandling == ${AlphaHandling.Coverage}.) picture.a = smoothstep(.1, .75, picture.a);
if (picture.a == 0.) discard;
`

const cutShadow = /* glsl */ `if (picture.a * uSurfaceOpacity < .5) discard;`

/** three's own chunk stays, because a user's `onBeforeCompile` may lean on what it declares. */
const replaceMap = (alphaStep: string): string => /* glsl */ `
vec4 colorBeforeMap = diffuseColor;
${MAP_CHUNK}
{
  vec4 picture = pictureColor();
  if (showsPicture()) {
    ${alphaStep}
    diffuseColor = colorBeforeMap * picture;
  }
}
`

export function patchVertexShader(
  vertexShader: string,
  shader: GlslShader,
  use: ShaderUse,
  features: ShaderFeatures,
): string {
  const header =
    definesOf(features) + (use === 'shadow' ? '\n#define SURFACE_DEPTH_ONLY' : '') + highPrecision
  const hide = hideIf(isShadow(use) ? 'uSurfaceHidden > 0. || uSurfaceOpacity < .5' : 'uSurfaceHidden > 0.')
  return (shader.patchVertex?.(vertexShader) ?? vertexShader).replace(
    MAIN,
    (main) => header + surfaceUniforms + shader.vertexHeader + main + hide + shader.vertexMain,
  )
}

export function patchFragmentShader(
  fragmentShader: string,
  shader: GlslShader,
  use: ShaderUse,
  features: ShaderFeatures,
): string {
  // A normal material has maps, but no colour map.
  const hasMaps = fragmentShader.includes(MAP_CHUNK) || fragmentShader.includes('#include <uv_pars_fragment>')
  if (!shader.fragmentHeader || use === 'shapeOnly' || !hasMaps) return fragmentShader
  const alphaStep = !features.alpha ? ignoreAlpha : isShadow(use) ? cutShadow : handleAlpha
  return (shader.patchFragment?.(fragmentShader) ?? fragmentShader)
    .replace(MAP_CHUNK, replaceMap(alphaStep))
    .replace(MAIN, (main) => definesOf(features) + surfaceUniforms + shader.fragmentHeader + main)
}

/** A uniform that reads and writes one field of an object. */
class FieldUniform<State> implements IUniform {
  constructor(
    private readonly state: State,
    private readonly field: keyof State,
  ) {}

  get value(): State[keyof State] {
    return this.state[this.field]
  }

  set value(value: State[keyof State]) {
    this.state[this.field] = value
  }
}

const uniformNames: Record<string, string> = {}

/** A uniform for each field of `state`: its `startAngle` becomes `uStartAngle`. */
export function uniformsOf<State extends object>(state: State): Record<string, IUniform> {
  const uniforms: Record<string, IUniform> = {}
  for (const field in state) {
    const name = (uniformNames[field] ??= `u${field[0].toUpperCase()}${field.slice(1)}`)
    uniforms[name] = new FieldUniform(state, field)
  }
  return uniforms
}
