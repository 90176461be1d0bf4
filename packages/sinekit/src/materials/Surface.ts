import type { BufferGeometry, Camera, Material, Mesh, Object3D } from 'three'
import type { AlphaMode } from '../pictures/alpha.js'
import { AlphaBlending } from './AlphaBlending.js'
import { baseOf, handlesAlpha, MaterialViews } from './materialView.js'
import type { Reporter } from '../options/OptionStore.js'
import { describeValue } from '../options/optionTypes.js'
import type {
  MaterialSource,
  MeshPasses,
  RendererAdapter,
  ShaderFeatures,
  SurfaceMaterial,
  SurfaceShader,
} from './RendererAdapter.js'
import type { AnyRenderer } from './renderers.js'
import { copySettings } from './surfaceOptions.js'
import { AlphaHandling, type SurfaceUniforms } from './SurfaceUniforms.js'

export interface SurfaceParameters {
  mesh: Mesh & { invalidate(): void }
  /** Told why a given material is not used. */
  options: Reporter
  shader: SurfaceShader
  uniforms: SurfaceUniforms
  /** Whether its default material stops writing depth while it is blended. */
  canBeStacked?: boolean
  /** For an effect that adds more to a given material than `shader`. */
  deriveMaterial?(base: Material): Material
  /** Brings `uniforms` up to date, just before a mesh is drawn with them. */
  onBeforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void
}

const isSurfaceMaterial = (material: Material): material is SurfaceMaterial => 'configure' in material

/** The materials of one mesh: its default one, and the effect added to any that it is given. */
export class Surface implements MaterialSource {
  readonly uniforms: SurfaceUniforms
  readonly adapter: RendererAdapter
  readonly features: ShaderFeatures = {}
  isTranslucent = false
  version = 0
  /** Set while the mesh has no size. */
  hidden = false
  /** The user's material, if there is one. */
  givenMaterial: Material | Material[] | undefined = undefined
  /** The user's geometry, likewise. */
  givenGeometry: BufferGeometry | undefined = undefined
  /** The user's `customDepthMaterial` and `customDistanceMaterial`. */
  readonly givenShadowMaterials: { depth?: Material; distance?: Material } = {}
  /** Whether the mesh has had a frame since it was made or disposed of. */
  hasUpdated = false
  private drawnMaterial: Material | Material[] | undefined = undefined
  private ownMaterial: SurfaceMaterial | undefined = undefined
  private views: MaterialViews | undefined = undefined
  private meshPasses: MeshPasses | undefined = undefined
  private alphaMode: AlphaMode = 'opaque'
  private readonly blending: AlphaBlending

  constructor(private readonly parameters: SurfaceParameters) {
    this.uniforms = parameters.uniforms
    this.adapter = parameters.shader.adapter
    this.blending = new AlphaBlending(parameters.canBeStacked)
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
    mesh.invalidate()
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

  /** Gives the materials their shaders and their blending. `features` must always name the same ones. */
  configure(lit: boolean, alphaMode: AlphaMode, features: ShaderFeatures = {}): void {
    const wanted = { ...features, alpha: alphaMode !== 'opaque' }
    let hasChanged = this.isTranslucent !== (alphaMode === 'translucent')
    for (const name in wanted) hasChanged ||= !Reflect.get(wanted, name) !== !Reflect.get(this.features, name)
    if (hasChanged) this.version++
    Object.assign(this.features, wanted)
    this.alphaMode = alphaMode
    this.isTranslucent = alphaMode === 'translucent'
    if (!this.givenMaterial) (this.material as SurfaceMaterial).configure(lit)
    this.updateBlending()
  }

  /** Call once a frame, before the renderer sorts meshes by `transparent`, as the user may set the material's `opacity`. */
  updateBlending(): void {
    if (!this.givenMaterial) this.blending.update(this.material as Material, this.alphaMode)
  }

  beforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void {
    const { uniforms, parameters } = this
    parameters.onBeforeDraw(renderer, camera, object)
    uniforms.surfaceOpacity = this.givenMaterial ? 1 : (this.material as Material).opacity
    uniforms.surfaceHidden = this.hidden || uniforms.surfaceOpacity <= 0 ? 1 : 0
    if (this.features.alpha) uniforms.alphaHandling = this.chooseAlphaHandling(renderer)
  }

  dispose(): void {
    this.hasUpdated = false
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
    return isSurfaceMaterial(material) ? undefined : this.adapter.explainUnderivable(material)
  }

  private chooseAlphaHandling(renderer: AnyRenderer): number {
    const drawn = this.material
    const material = Array.isArray(drawn) ? drawn[0] : drawn
    if (handlesAlpha(material)) return AlphaHandling.Keep
    return material.alphaToCoverage && this.adapter.isMultisampled(renderer)
      ? AlphaHandling.Coverage
      : AlphaHandling.Test
  }
}
