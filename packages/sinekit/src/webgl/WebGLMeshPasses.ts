import {
  MeshDepthMaterial,
  MeshDistanceMaterial,
  RGBADepthPacking,
  type Camera,
  type Material,
  type Mesh,
  type Object3D,
  type WebGLRenderer,
} from 'three'
import { baseOf, MaterialViews } from '../materials/materialView.js'
import type { MaterialSource, MeshPasses } from '../materials/RendererAdapter.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { deriveMaterial } from './deriveMaterial.js'
import type { GlslShader } from './GlslShader.js'
import { swapOverrideMaterials } from './internals.js'

const preparedRenderers = new WeakSet<AnyRenderer>()

/** `WebGLRenderer` draws shadows and `scene.overrideMaterial` with materials that know nothing of an effect. */
export class WebGLMeshPasses implements MeshPasses {
  private readonly shadowViews: MaterialViews
  private readonly overrideViews: MaterialViews
  private readonly stockShadows: { depth?: Material; distance?: Material } = {}
  /** The mesh's material and its version when the shadow materials were last asked for. */
  private shadowed?: { material: Material | Material[]; version: number }

  constructor(
    private readonly mesh: Mesh,
    shader: GlslShader,
    private readonly source: MaterialSource,
  ) {
    this.shadowViews = new MaterialViews((base) =>
      deriveMaterial(
        base,
        shader,
        source,
        Object.values(this.stockShadows).includes(base) ? 'shadow' : 'customShadow',
      ),
    )
    this.overrideViews = new MaterialViews((base) => deriveMaterial(base, shader, source, 'shapeOnly'))
  }

  getShadowMaterial(kind: 'depth' | 'distance', custom: Material | undefined): Material {
    this.followMaterial()
    const base = custom
      ? baseOf(custom)
      : (this.stockShadows[kind] ??=
          kind === 'depth'
            ? new MeshDepthMaterial({ depthPacking: RGBADepthPacking })
            : new MeshDistanceMaterial())
    return this.shadowViews.get(base)
  }

  prepareOverride(renderer: AnyRenderer): void {
    if (preparedRenderers.has(renderer)) return
    preparedRenderers.add(renderer)
    swapOverrideMaterials(renderer as WebGLRenderer, WebGLMeshPasses.chooseOverride)
  }

  dispose(): void {
    this.shadowViews.dispose()
    this.overrideViews.dispose()
  }

  private static chooseOverride(
    renderer: AnyRenderer,
    camera: Camera,
    object: Object3D,
    override: Material,
  ): Material {
    const passes = (object as { surface?: { passes?: unknown } }).surface?.passes
    if (!(passes instanceof WebGLMeshPasses)) return override
    passes.source.beforeDraw(renderer, camera, object)
    return passes.overrideViews.get(override)
  }

  /** The renderer copies the material's maps to a shadow material, but does not look whether it needs a new program. */
  private followMaterial(): void {
    const { material } = this.mesh
    const version = Array.isArray(material) ? 0 : material.version
    if (material === this.shadowed?.material && version === this.shadowed.version) return
    this.shadowed = { material, version }
    for (const shadow of Object.values(this.stockShadows)) shadow.needsUpdate = true
  }
}
