import { MeshDepthMaterial, MeshDistanceMaterial, RGBADepthPacking, type Material, type Mesh } from 'three'
import { baseOf, MaterialViews } from '../materials/materialView.js'
import type { MaterialSource, MeshPasses } from '../materials/RendererAdapter.js'
import { deriveMaterial } from './deriveMaterial.js'
import type { GlslShader } from './GlslShader.js'

type RenderArguments = Parameters<Mesh['onBeforeRender']>

/** `WebGLRenderer` draws shadows and `scene.overrideMaterial` with materials that know nothing of an effect. */
export class WebGLMeshPasses implements MeshPasses {
  private readonly shadowViews: MaterialViews
  private readonly overrideViews: MaterialViews
  private readonly stockShadows: { depth?: Material; distance?: Material } = {}
  /** The mesh's material and its version when the shadow materials were last asked for. */
  private shadowed?: { material: Material | Material[]; version: number }
  /** The geometry's own `drawRange.start`, while the renderer's draw is being skipped. */
  private drawStart?: number

  constructor(
    private readonly mesh: Mesh,
    shader: GlslShader,
    private readonly source: MaterialSource,
  ) {
    this.shadowViews = new MaterialViews((base) => deriveMaterial(base, shader, source, 'shadow'))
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

  /** The renderer has already chosen its material, so its draw is emptied, and `afterRender` draws in its place. */
  beforeRender(...[, scene, , geometry, material]: RenderArguments): void {
    if (material !== scene.overrideMaterial || this.drawStart !== undefined) return
    this.drawStart = geometry.drawRange.start
    geometry.drawRange.start = Infinity
  }

  afterRender(...[renderer, scene, camera, geometry, material, group]: RenderArguments): void {
    if (this.drawStart === undefined) return
    geometry.drawRange.start = this.drawStart
    this.drawStart = undefined
    this.source.beforeDraw(renderer, camera, this.mesh)
    const view = this.overrideViews.get(material)
    renderer.renderBufferDirect(camera, scene, geometry, view, this.mesh, group as never)
  }

  dispose(): void {
    this.shadowViews.dispose()
    this.overrideViews.dispose()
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
