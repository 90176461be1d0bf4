import { Color, DoubleSide, Euler, ShaderLib, ShaderMaterial, Vector2, type Material } from 'three'
import {
  keyOf,
  type MaterialSource,
  type ShaderFeatures,
  type SurfaceMaterial,
} from '../materials/RendererAdapter.js'
import { copySettings } from '../materials/surfaceOptions.js'
import { defineHook } from '../materials/hooks.js'
import { patchFragmentShader, patchVertexShader, uniformsOf, type GlslShader } from './GlslShader.js'
import { addStandardDefaults, poseAsStockMaterial } from './internals.js'

type ShaderSources = Pick<ShaderMaterial, 'vertexShader' | 'fragmentShader'>

const sourceCache = new Map<string, ShaderSources>()

function getSources(shader: GlslShader, lit: boolean, features: ShaderFeatures): ShaderSources {
  const key = `${shader.name} ${lit} ${keyOf(features)}`
  let sources = sourceCache.get(key)
  if (!sources) {
    const stock = lit ? ShaderLib.standard : ShaderLib.basic
    sources = {
      vertexShader: patchVertexShader(stock.vertexShader, shader, 'color', features),
      // Without OPAQUE, one program serves every opacity.
      fragmentShader: `#undef OPAQUE\n${patchFragmentShader(stock.fragmentShader, shader, 'color', features)}`,
    }
    sourceCache.set(key, sources)
  }
  return sources
}

/** The default material: three's basic or standard shaders, with an effect set into them. */
export class SurfaceShaderMaterial extends ShaderMaterial implements SurfaceMaterial {
  color = new Color()
  emissive = new Color(0x000000)
  normalScale = new Vector2(1, 1)
  envMapRotation = new Euler()
  isMeshBasicMaterial = true
  isMeshStandardMaterial = false
  declare roughness: number
  declare metalness: number
  private sourceVersion = -1

  constructor(
    private readonly shader: GlslShader,
    readonly source: MaterialSource,
  ) {
    super({ name: shader.name, side: DoubleSide, fog: true, clipping: true, toneMapped: false })
    this.uniforms = uniformsOf(source.uniforms)
    this.configure(false)
  }

  configure(lit: boolean): void {
    const { features, version } = this.source
    if (lit === this.lights && version === this.sourceVersion) return
    this.sourceVersion = version
    poseAsStockMaterial(this, lit)
    Object.assign(this, getSources(this.shader, lit, features))
    this.needsUpdate = true
  }

  /** The clone follows the same effect. */
  override clone(): this {
    const clone = new SurfaceShaderMaterial(this.shader, this.source)
    clone.configure(this.lights)
    copySettings(this, clone)
    return clone as this
  }

  static {
    addStandardDefaults(this.prototype)
    defineHook<Parameters<Material['onBeforeRender']>, SurfaceMaterial>(
      this.prototype,
      'onBeforeRender',
      function (renderer, _scene, camera, _geometry, object) {
        this?.source.beforeDraw(renderer, camera, object)
      },
    )
  }
}
