import type { Material, Mesh, Object3D } from 'three'
import type { RendererAdapter } from '../../materials/RendererAdapter.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { Frame } from '../../time/Frame.js'
import { glslWaterShaders } from '../QuakeWater.glsl.js'
import type { LevelLiquidOptions } from '../waterOptions.js'
import type { WaterShaders } from '../materials/WaterShaders.js'
import { LevelLiquid } from './LevelLiquid.js'
import { claimMesh, originalMaterialsOf, originalOf, releaseMesh } from './meshClaims.js'

/** Answers with options or `true` for a material that is to be a liquid, and with anything falsy for any other. */
export type LiquidSelector = (material: Material) => LevelLiquidOptions | boolean | '' | 0 | null | undefined

/** The kit's own meshes have their effect already. */
const isPlainMesh = (object: Object3D): object is Mesh => 'isMesh' in object && !('surface' in object)

/** A creature that swims overhead is no floor. Nor is a wide line, such as drei's `<Line>`, though three makes it a mesh. */
const canBeFloor = (mesh: Mesh): boolean => !('isSkinnedMesh' in mesh || 'isLineSegments2' in mesh)

/** Gives the liquid to every mesh under `root` whose material `select` chooses. The materials are never changed. */
export class Liquids {
  /** Called when it needs a frame outside of any animation: it was refreshed, or a picture arrived. */
  onInvalidate?: () => void
  readonly isLiquids = true
  readonly adapter: RendererAdapter
  /** The meshes that have a chosen material, as of the last `refresh`. */
  meshes: ReadonlySet<Mesh> = new Set()
  /** Those that have any other material, and so can be the floor of a pool. */
  solids: readonly Mesh[] = []
  private readonly liquidsByMaterial = new Map<Material, LevelLiquid>()
  private liquids: LevelLiquid[] = []
  /** The materials that cannot take a liquid, so that each is reported once. */
  private readonly refused = new WeakSet<Material>()

  constructor(
    public root?: Object3D | null,
    public select: LiquidSelector = () => false,
    private readonly shaders: WaterShaders = glslWaterShaders,
  ) {
    this.adapter = shaders.surface.adapter
    this.refresh()
  }

  /** Looks through `root` and asks `select` again, once for each material. A liquid that stays keeps its time. */
  refresh(): void {
    const { liquidsByMaterial } = this
    const answers = new Map<Material, ReturnType<LiquidSelector>>()
    const meshes = new Set<Mesh>()
    const solids = new Set<Mesh>()
    this.root?.traverse((object) => {
      if (!isPlainMesh(object)) return
      for (const material of originalMaterialsOf(object)) {
        if (!answers.has(material)) answers.set(material, this.select(material))
        if (answers.get(material)) meshes.add(object)
        else if (canBeFloor(object)) solids.add(object)
      }
    })

    const before = this.liquids
    for (const material of liquidsByMaterial.keys())
      if (!answers.get(material)) liquidsByMaterial.delete(material)
    for (const [material, answer] of answers)
      if (answer) this.setLiquid(material, answer === true ? {} : answer)
    this.liquids = [...liquidsByMaterial.values()]

    for (const mesh of this.meshes) if (!meshes.has(mesh)) releaseMesh(mesh, liquidsByMaterial)
    for (const mesh of meshes) claimMesh(mesh, liquidsByMaterial)
    this.meshes = meshes
    this.solids = [...solids]
    for (const liquid of before) if (!this.liquids.includes(liquid)) liquid.dispose()
    if (before.length > 0 || this.liquids.length > 0) this.onInvalidate?.()
  }

  /** Whether a material of one of its meshes is one of its liquids. */
  isLiquid(material: Material): boolean {
    return this.liquidsByMaterial.has(originalOf(material))
  }

  prepare(renderer: AnyRenderer): void {
    for (const liquid of this.liquids) liquid.prepare(renderer)
  }

  /** Call once a frame, before rendering. Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    let moving = false
    for (let i = 0; i < this.liquids.length; i++) moving = this.liquids[i].update(frame) || moving
    return moving
  }

  /** Puts the original materials back, and frees the warps. `refresh` starts it again. */
  dispose(): void {
    for (const mesh of this.meshes) releaseMesh(mesh, this.liquidsByMaterial)
    for (const liquid of this.liquids) liquid.dispose()
    this.meshes = new Set()
    this.solids = []
    this.liquidsByMaterial.clear()
    this.liquids = []
    this.onInvalidate?.()
  }

  private setLiquid(material: Material, options: LevelLiquidOptions): void {
    let liquid = this.liquidsByMaterial.get(material)
    if (!liquid) {
      const problem = this.adapter.explainUnderivable(material)
      if (problem) return this.refuse(material, problem, options)
      liquid = new LevelLiquid(material, this.shaders, () => this.onInvalidate?.())
      this.liquidsByMaterial.set(material, liquid)
    }
    liquid.set(options)
  }

  private refuse(material: Material, problem: string, { onError }: LevelLiquidOptions): void {
    if (this.refused.has(material)) return
    this.refused.add(material)
    const report = typeof onError === 'function' ? onError : console.error
    report(new Error(`useLiquids: material "${material.name}" cannot be used: ${problem}.`))
  }
}
