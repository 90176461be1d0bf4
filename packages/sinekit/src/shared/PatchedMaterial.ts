import {
  DoubleSide,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshStandardMaterial,
  RGBADepthPacking,
  ShaderLib,
  ShaderMaterial,
  UniformsUtils,
  type Color,
  type IUniform,
  type Material,
  type WebGLRenderer,
} from 'three'
import type { SurfaceMaterial } from './surface.js'

/** An effect's GLSL, to be set into three's stock shaders. */
export interface ShaderPatch {
  name: string
  /** Declarations for the vertex shader. */
  vertex: string
  /** The start of its `main`. Locals named `position` and `normal` hide the attributes from three's chunks. */
  vertexMain: string
  /** Must declare `vec4 surfaceColor()`. */
  fragment: string
}

/** @external */
interface Shaders {
  vertexShader: string
  fragmentShader: string
}

const MAIN = 'void main() {'

function patched({ vertexShader, fragmentShader }: Shaders, patch: ShaderPatch, useColor: string): Shaders {
  return {
    vertexShader: vertexShader.replace(MAIN, patch.vertex + MAIN + patch.vertexMain),
    fragmentShader: fragmentShader
      // Not `MAIN`: three 0.170 writes `main ()` in its distance shader.
      // Without OPAQUE, a change of opacity needs no new program.
      .replace('void main', /* glsl */ `#undef OPAQUE\nuniform float uOpacity;${patch.fragment}void main`)
      .replace('#include <map_fragment>', useColor),
  }
}

/** Uniforms that read and write `state`: its `startAngle` becomes `uStartAngle`. */
export function uniformsOf<State extends object>(state: State): Record<string, IUniform> {
  const uniforms: Record<string, IUniform> = {}
  for (const key in state) {
    uniforms[`u${key[0].toUpperCase()}${key.slice(1)}`] = {
      get value() {
        return state[key]
      },
      set value(value) {
        state[key] = value
      },
    }
  }
  return uniforms
}

/** A `ShaderMaterial` made of three's basic or standard shaders and a patch, with shadow materials to match. */
export class PatchedMaterial extends ShaderMaterial implements SurfaceMaterial {
  isMeshBasicMaterial?: boolean
  isMeshStandardMaterial?: boolean
  declare color: Color
  declare roughness: number
  declare metalness: number
  /** @internal */
  readonly shadows = [new MeshDepthMaterial({ depthPacking: RGBADepthPacking }), new MeshDistanceMaterial()]

  /** It has no shaders until `setLit` is called. */
  constructor(
    private readonly patch: ShaderPatch,
    private readonly state: object,
  ) {
    super({ name: patch.name, side: DoubleSide, fog: true, clipping: true })
    // The renderer fills a stock material's uniforms, environment included, by its flags and fields.
    Object.assign(this, { ...new MeshStandardMaterial(), ...this })
    this.uniforms = { ...UniformsUtils.clone(ShaderLib.standard.uniforms), ...uniformsOf(state) }
    for (const shadow of this.shadows) {
      shadow.customProgramCacheKey = () => patch.name
      shadow.onBeforeCompile = (shader) => {
        const cut = /* glsl */ `if (surfaceColor().a * uOpacity < .5) discard;`
        Object.assign(shader, patched(shader, patch, cut))
        Object.assign(shader.uniforms, uniformsOf(state), { uOpacity: uniformsOf(this as Material).uOpacity })
      }
      this.addEventListener('dispose', () => shadow.dispose())
    }
  }

  /** @internal */
  setLit(lit: boolean): void {
    if (this.isMeshBasicMaterial === !lit) return
    this.lights = this.isMeshStandardMaterial = lit
    this.isMeshBasicMaterial = !lit
    const useColor = /* glsl */ `diffuseColor *= surfaceColor(); if (diffuseColor.a == 0.) discard;`
    Object.assign(this, patched(lit ? ShaderLib.standard : ShaderLib.basic, this.patch, useColor))
    this.needsUpdate = true
  }

  /** @internal */
  maxSide(renderer: WebGLRenderer): number {
    return renderer.capabilities.maxTextureSize
  }

  /** The clone follows the same effect. */
  override clone(): this {
    const clone = new PatchedMaterial(this.patch, this.state)
    clone.setLit(this.lights)
    return MeshStandardMaterial.prototype.copy.call(clone, this as never) as never
  }
}
