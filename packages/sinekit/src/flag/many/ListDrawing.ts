import type { BufferGeometry, Camera, DataTexture, InstancedMesh } from 'three'
import type { SurfaceShader } from '../../materials/RendererAdapter.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import { Surface } from '../../materials/Surface.js'
import type { Reporter } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import { DividedGeometry, isInstanced } from '../detail/DividedGeometry.js'
import type { DrawListener } from '../detail/DrawWatcher.js'
import type { View } from '../detail/View.js'
import type { FlagState } from '../FlagState.js'
import { getMastMaterials, type MastMaterials } from '../pole/MastParts.js'
import { keyOf, type PoleLook } from '../pole/mastRings.js'
import { DrawLists, type DrawList, type ListState } from './drawing/DrawList.js'
import {
  type ClothPlan,
  getStridesInUse,
  type PatchPlan,
  planGrid,
  planLevels,
  triangleBudgetAt,
  wholePlan,
} from './drawing/patchPlans.js'
import type { FlagInstances } from './entries/FlagInstances.js'
import type { FlagsBounds } from './FlagsBounds.js'
import type { FlagsUniforms } from './FlagsUniforms.js'
import { giveInstanceStandIns, ListPart } from './ListPart.js'
import { createMastPatch, createRingTexture, planMasts, writeRings } from './mastPatches.js'

/** The list that is drawn. */
export interface DrawnList {
  mesh: InstancedMesh & { instances: FlagInstances; options: Reporter & { values: PoleLook } }
  state: FlagState<FlagsUniforms>
  bounds: FlagsBounds
  mastShader: SurfaceShader
  getEntryCount(): number
  beforeDraw(renderer: AnyRenderer): void
}

interface Masts {
  mesh: ListPart
  materials: MastMaterials
  rings: DataTexture
  /** That of the look in `rings`. */
  lookKey?: number
  plan: PatchPlan
  hasCrossbar: boolean
}

/** Cloth's draw calls are numbered from 1, and the list's own mesh makes that first one. */
const MASTS_CALL = 0

/** The draw calls of a list. For the length of each, it sets the mesh's `count` and the tables that the shader reads. */
export class ListDrawing {
  masts: Masts | undefined = undefined
  /** They draw `clothPlans` from the second on. */
  private readonly finerLevels: ListPart[] = []
  private clothPlans: ClothPlan[] = []
  private strideInUse: number[] = []
  private planKey = ''
  private geometry: BufferGeometry | undefined = undefined
  private readonly drawLists = new DrawLists()
  /** `count` as the user has it, while a draw has put its own in place. */
  private countBeforeDraw: number | undefined = undefined

  constructor(private readonly list: DrawnList) {}

  startFrame(frame: Frame): void {
    for (const part of this.getParts()) part.drawHooks.startFrame(frame)
    this.drawLists.startFrame()
  }

  /** Call whenever the list has been laid out. */
  sync(): void {
    const { surface, holding, isLit } = this.list.state
    this.syncMasts(holding.mount === 'mast' || holding.mount === 'crossbar', holding.mount === 'crossbar')
    if (!this.masts) return
    const { masts } = this
    masts.materials = getMastMaterials()
    if (surface.hasUpdated) masts.materials.users.add(this)
    const material = masts.materials.materialFor(isLit)
    if (masts.mesh.surface.givenMaterial !== material) masts.mesh.material = material
    masts.mesh.surface.hidden = surface.hidden
    masts.mesh.surface.configure(isLit, 'opaque', {
      pin: true,
      wind: surface.features.wind,
      geometry: surface.features.geometry,
      padding: surface.features.padding,
    })
  }

  /** Call after `sync`, and once a frame, with what the list's mesh draws. */
  update(geometry: BufferGeometry): void {
    const { mesh, state, bounds } = this.list
    const { segments, holding } = state
    const planKey = `${geometry.id} ${segments.x} ${segments.y} ${holding.mount} ${this.hasOwnInstanceData()}`
    if (planKey !== this.planKey) this.plan(geometry)
    this.planKey = planKey
    for (const part of this.getParts()) part.follow(mesh, bounds.sphere)

    const { masts } = this
    if (!masts || masts.lookKey === keyOf(mesh.options.values)) return
    masts.lookKey = keyOf(mesh.options.values)
    writeRings(masts.rings, mesh.options.values, masts.hasCrossbar)
  }

  createListener(call: number): DrawListener {
    return {
      startDraw: (renderer, camera, view, isShadow) => this.startDraw(call, renderer, camera, view, isShadow),
      endDraw: () => this.endDraw(),
    }
  }

  dispose(): void {
    this.drawLists.dispose()
    for (const part of this.finerLevels) part.dispose()
    this.disposeMasts()
  }

  getParts(): ListPart[] {
    return this.masts ? [...this.finerLevels, this.masts.mesh] : this.finerLevels
  }

  /** Such data goes by an instance's place in the draw. */
  private hasOwnInstanceData(): boolean {
    const { mesh, state } = this.list
    return (
      !!mesh.morphTexture || Object.values(state.surface.givenGeometry?.attributes ?? {}).some(isInstanced)
    )
  }

  private plan(geometry: BufferGeometry): void {
    const { segments, surface } = this.list.state
    const isDivided = geometry instanceof DividedGeometry
    this.geometry = geometry
    this.drawLists.dispose()
    if (isDivided && !this.hasOwnInstanceData()) this.clothPlans = planLevels(geometry, segments)
    else this.clothPlans = [{ plan: surface.features.patches ? planGrid(segments) : wholePlan }]
    const plans = this.clothPlans.map(({ plan }) => plan)
    if (isDivided && this.hasOwnInstanceData()) plans.push(planGrid(segments))
    this.strideInUse = getStridesInUse(this.masts ? [...plans, this.masts.plan] : plans)

    for (const part of this.finerLevels.splice(this.clothPlans.length - 1)) part.removeFromParent().dispose()
    for (let i = 0; i < this.clothPlans.length - 1; i++) {
      this.finerLevels[i] ??= this.addPart(i + 2, geometry, () => surface)
      this.finerLevels[i].geometry = geometry
    }
  }

  private addPart(
    call: number,
    geometry: BufferGeometry,
    createSurface: (part: ListPart) => Surface,
  ): ListPart {
    const part = new ListPart(geometry, createSurface, this.createListener(call))
    giveInstanceStandIns(part, this.list.mastShader.adapter)
    this.list.mesh.add(part)
    return part
  }

  private syncMasts(hasMasts: boolean, hasCrossbar: boolean): void {
    if (this.masts && !(hasMasts && this.masts.hasCrossbar === hasCrossbar)) {
      this.masts.mesh.removeFromParent()
      this.disposeMasts()
      this.masts = undefined
    }
    if (!hasMasts || this.masts) return
    const { mesh, state, mastShader: shader } = this.list
    const createSurface = (part: ListPart): Surface =>
      new Surface({ mesh: part, options: mesh.options, shader, uniforms: state.uniforms, onBeforeDraw() {} })
    this.masts = {
      rings: createRingTexture(),
      plan: planMasts(hasCrossbar),
      mesh: this.addPart(MASTS_CALL, createMastPatch(), createSurface),
      materials: getMastMaterials(),
      hasCrossbar,
    }
    state.uniforms.ringTexture = this.masts.rings
  }

  private disposeMasts(): void {
    if (!this.masts) return
    const { mesh, materials, rings } = this.masts
    for (const each of [mesh, mesh.surface, mesh.geometry, rings]) each.dispose()
    materials.users.delete(this)
  }

  private getListState(count: number): ListState {
    const { mesh, state, bounds } = this.list
    const entryCount = this.list.getEntryCount()
    return {
      instances: mesh.instances,
      count: Math.min(count, entryCount),
      entryCount,
      matrixWorld: mesh.matrixWorld,
      uniforms: state.uniforms,
      reach: bounds.reach,
      length: bounds.length,
      keepsOrder: !mesh.frustumCulled || this.hasOwnInstanceData(),
      isTransparent: [mesh.material].flat().some((material) => material.transparent),
      hasLevels: this.clothPlans.length > 1,
      strideInUse: this.strideInUse,
    }
  }

  private startDraw(
    call: number,
    renderer: AnyRenderer,
    camera: Camera | undefined,
    view: View,
    isShadow: boolean,
  ): void {
    const { mesh, state, bounds, mastShader } = this.list
    const { uniforms, surface } = state
    const { adapter } = mastShader
    this.list.beforeDraw(renderer)
    this.countBeforeDraw ??= mesh.count
    const drawList = this.drawLists.get(this.getListState(this.countBeforeDraw), camera, view)
    const plan =
      call === MASTS_CALL ? this.masts!.plan : this.prepareCloth(this.clothPlans[call - 1], drawList)
    if (!isShadow || surface.features.alpha) state.sharpenBack(drawList.largestPixels / bounds.length)

    const { table, runCount, instanceCount } = drawList.getCall(call, plan)
    const drawn = call === MASTS_CALL ? this.masts!.mesh : (this.finerLevels[call - 2] ?? mesh)
    drawn.count = instanceCount
    if (adapter.hasLostContent(renderer, mesh.instances.texture)) mesh.instances.resend()
    uniforms.entryTexture = mesh.instances.texture
    uniforms.entryRows = mesh.instances.texture.image.height
    uniforms.runTexture = table.texture
    uniforms.runColumns = table.texture.image.width
    uniforms.runCount = runCount
    uniforms.orderTexture = drawList.orderTable.texture
    uniforms.orderColumns = drawList.orderTable.texture.image.width
    adapter.refreshUniforms?.(renderer)
  }

  private prepareCloth({ plan, level }: ClothPlan, drawList: DrawList): PatchPlan {
    const { geometry } = this
    const { segments } = this.list.state
    // Entries that must be drawn in one call share their budgets.
    if (geometry instanceof DividedGeometry)
      geometry.setLevel(
        level ?? geometry.levelWithin(drawList.getMean((stride) => triangleBudgetAt(segments, stride))),
      )
    return plan
  }

  private endDraw(): void {
    const { mesh } = this.list
    mesh.count = this.countBeforeDraw ?? mesh.count
    for (const part of this.getParts()) part.count = mesh.count
    this.countBeforeDraw = undefined
    if (this.geometry instanceof DividedGeometry) this.geometry.setLevel(0)
  }
}
