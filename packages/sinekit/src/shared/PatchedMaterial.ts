import {
  Color,
  DoubleSide,
  Euler,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  RGBADepthPacking,
  ShaderLib,
  ShaderMaterial,
  UniformsUtils,
  type IUniform,
  type Material,
  type Texture,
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

interface Shaders {
  vertexShader: string
  fragmentShader: string
}

const MAIN = 'void main() {'

function patched({ vertexShader, fragmentShader }: Shaders, patch: ShaderPatch, useColor: string): Shaders {
  return {
    vertexShader: vertexShader.replace(MAIN, patch.vertex + MAIN + patch.vertexMain),
    fragmentShader: fragmentShader
      // Without OPAQUE, a change of opacity needs no new program.
      .replace('void main', `#undef OPAQUE\nuniform float uOpacity;${patch.fragment}void main`)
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
  // The renderer fills a stock material's uniforms, environment included, by these flags and fields.
  isMeshBasicMaterial = false
  isMeshStandardMaterial = false
  color = new Color()
  roughness = 1
  metalness = 0
  envMap: Texture | null = null
  envMapIntensity = 1
  envMapRotation = new Euler()

  readonly depthMaterial: Material
  readonly distanceMaterial: Material

  constructor(
    private readonly patch: ShaderPatch,
    private readonly state: object,
  ) {
    super({ name: patch.name, side: DoubleSide, fog: true, clipping: true })
    const shared = { ...uniformsOf(state), uOpacity: uniformsOf(this as Material).uOpacity }
    this.uniforms = { ...UniformsUtils.clone(ShaderLib.standard.uniforms), ...shared }
    this.setLit(false)

    this.depthMaterial = new MeshDepthMaterial({ depthPacking: RGBADepthPacking })
    this.distanceMaterial = new MeshDistanceMaterial()
    for (const shadow of [this.depthMaterial, this.distanceMaterial]) {
      shadow.customProgramCacheKey = () => patch.name
      shadow.onBeforeCompile = (shader) => {
        Object.assign(shader, patched(shader, patch, 'if (surfaceColor().a * uOpacity < .5) discard;'))
        Object.assign(shader.uniforms, shared)
      }
      this.addEventListener('dispose', () => shadow.dispose())
    }
  }

  setLit(lit: boolean): void {
    if (lit ? this.isMeshStandardMaterial : this.isMeshBasicMaterial) return
    this.lights = this.isMeshStandardMaterial = lit
    this.isMeshBasicMaterial = !lit
    const useColor = 'diffuseColor *= surfaceColor(); if (diffuseColor.a == 0.) discard;'
    Object.assign(this, patched(lit ? ShaderLib.standard : ShaderLib.basic, this.patch, useColor))
    this.needsUpdate = true
  }

  /** The clone follows the same effect. */
  override clone(): this {
    const clone = new PatchedMaterial(this.patch, this.state)
    const { uniforms } = clone
    const { roughness, metalness, envMap, envMapIntensity } = this
    clone.setLit(this.lights)
    clone.color.copy(this.color)
    return Object.assign(clone.copy(this), {
      uniforms,
      roughness,
      metalness,
      envMap,
      envMapIntensity,
    }) as this
  }
}
