import type { Camera, Material, Mesh, Object3D } from 'three'
import type { AlphaMode } from '../pictures/alpha.js'
import { AlphaBlending } from './AlphaBlending.js'
import { baseOf, handlesAlpha, MaterialViews } from './materialView.js'
import type { ErrorOptions, OptionStore } from '../options/OptionStore.js'
import { describeValue } from '../options/optionTypes.js'
import type {
  MaterialSource,
  MeshPasses,
  ShaderFeatures,
  SurfaceMaterial,
  SurfaceShader,
} from './RendererAdapter.js'
import type { AnyRenderer } from './renderers.js'
import { copySettings } from './surfaceOptions.js'
import { AlphaHandling, type SurfaceUniforms } from './SurfaceUniforms.js'

export interface SurfaceParameters {
  mesh: Mesh & { onInvalidate?: () => void }
  /** Told why a given material is not used. */
  options: Pick<OptionStore<ErrorOptions>, 'complain'> & { schema: { owner: string } }
  shader: SurfaceShader
  uniforms: SurfaceUniforms
  /** For an effect that adds more to a given material than `shader`. */
  deriveMaterial?(base: Material): Material
  /** Brings `uniforms` up to date, just before a mesh is drawn with them. */
  onBeforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void
}

const isSurfaceMaterial = (material: Material): material is SurfaceMaterial => 'configure' in material

/** The materials of one mesh: its default one, and the effect added to any that it is given. */
export class Surface implements MaterialSource {
  readonly uniforms: SurfaceUniforms
  readonly features: ShaderFeatures = {}
  isTranslucent = false
  version = 0
  /** Set while the mesh has no size. */
  hidden = false
  /** The user's material, if there is one. */
  givenMaterial: Material | Material[] | undefined = undefined
  private drawnMaterial: Material | Material[] | undefined = undefined
  private ownMaterial: SurfaceMaterial | undefined = undefined
  private views: MaterialViews | undefined = undefined
  private meshPasses: MeshPasses | undefined = undefined
  private lit = false
  private readonly blending = new AlphaBlending()

  constructor(private readonly parameters: SurfaceParameters) {
    this.uniforms = parameters.uniforms
  }

  get defaultMaterial(): SurfaceMaterial {
    return (this.ownMaterial ??= this.parameters.shader.createMaterial(this))
  }

  /** What the mesh draws with. */
  get material(): Material | Material[] {
    const given = this.givenMaterial
    if (!given) return (this.drawnMaterial ??= this.defaultMaterial)
    return (this.drawnMaterial ??= Array.isArray(given) ? given.map(this.derive, this) : this.derive(given))
  }

  set material(value: unknown) {
    const problem = value ? [value].flat().map(this.explainUnusable, this).find(Boolean) : undefined
    const { options, mesh } = this.parameters
    if (problem) {
      options.complain('material', new Error(`${options.schema.owner}: material cannot be used: ${problem}.`))
      return
    }

    const material = value as Material | Material[] | null
    this.givenMaterial = this.drawnMaterial = undefined
    mesh.onInvalidate?.()
    if (!material) return
    if (Array.isArray(material)) this.givenMaterial = material.length ? material.map(baseOf) : undefined
    else if (!isSurfaceMaterial(material)) this.givenMaterial = baseOf(material)
    // A clone of this mesh's default material is drawn as it is.
    else if (material.source === this) this.drawnMaterial = material
    else this.copyDefaultMaterial(material)
  }

  /** Shadows and override materials, under a renderer that needs help with them. */
  get passes(): MeshPasses | undefined {
    const { mesh, shader } = this.parameters
    return (this.meshPasses ??= shader.createMeshPasses?.(mesh, this))
  }

  setFeature(name: keyof ShaderFeatures, isUsed: boolean): void {
    if (isUsed === (this.features[name] ?? false)) return
    this.features[name] = isUsed
    this.version++
    if (!this.givenMaterial) (this.material as SurfaceMaterial).configure(this.lit)
  }

  /** Call once a frame, before the renderer sorts meshes by `transparent`. */
  update(lit: boolean, alphaMode: AlphaMode): void {
    this.lit = lit
    this.setFeature('alpha', alphaMode !== 'opaque')
    if (this.isTranslucent !== (alphaMode === 'translucent')) this.version++
    this.isTranslucent = alphaMode === 'translucent'
    if (this.givenMaterial) return
    const material = this.material as SurfaceMaterial
    material.configure(lit)
    this.blending.update(material, alphaMode)
  }

  beforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void {
    const { uniforms, parameters } = this
    parameters.onBeforeDraw(renderer, camera, object)
    uniforms.surfaceOpacity = this.givenMaterial ? 1 : (this.material as Material).opacity
    uniforms.surfaceHidden = this.hidden || uniforms.surfaceOpacity <= 0 ? 1 : 0
    if (this.features.alpha) uniforms.alphaHandling = this.chooseAlphaHandling(renderer)
  }

  dispose(): void {
    this.ownMaterial?.dispose()
    this.views?.dispose()
    this.meshPasses?.dispose()
    if (this.givenMaterial) this.drawnMaterial = undefined
  }

  /** `mesh.copy` assigns the other mesh's default material. That one has the other's effect, so only its settings are taken. */
  private copyDefaultMaterial(material: SurfaceMaterial): void {
    copySettings(material, this.defaultMaterial)
    Object.assign(this.blending, (material.source as Surface).blending)
  }

  private derive(base: Material): Material {
    const { shader, deriveMaterial } = this.parameters
    this.views ??= new MaterialViews(deriveMaterial ?? ((material) => shader.deriveMaterial(material, this)))
    return this.views.get(base)
  }

  private explainUnusable(value: unknown): string | undefined {
    if (!(value as Material | undefined)?.isMaterial) return `${describeValue(value)} is not a material`
    const material = value as Material
    return isSurfaceMaterial(material)
      ? undefined
      : this.parameters.shader.adapter.explainUnderivable(material)
  }

  private chooseAlphaHandling(renderer: AnyRenderer): number {
    const drawn = this.material
    const material = Array.isArray(drawn) ? drawn[0] : drawn
    if (handlesAlpha(material)) return AlphaHandling.Keep
    return material.alphaToCoverage && this.parameters.shader.adapter.isMultisampled(renderer)
      ? AlphaHandling.Coverage
      : AlphaHandling.Test
  }
}
