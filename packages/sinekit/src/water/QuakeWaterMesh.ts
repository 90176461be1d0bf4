import {
  Mesh,
  type BufferGeometry,
  type Intersection,
  type Material,
  type Raycaster,
  type JSONMeta,
  type Texture,
} from 'three'
import { defineGeometryProperty, dispatchDispose } from '../materials/meshHelpers.js'
import type { AnyRenderer } from '../materials/renderers.js'
import { defineOptionProperties, OptionStore } from '../options/OptionStore.js'
import type { RendererAdapter } from '../materials/RendererAdapter.js'
import { adopt, createSnapshotMaterials, snapshotToJSON } from '../materials/snapshots.js'
import { Surface } from '../materials/Surface.js'
import { applySurfaceOption, surfaceOptionReaders } from '../materials/surfaceOptions.js'
import { SurfaceMesh } from '../materials/SurfaceMesh.js'
import { defineSurfaceProperties } from '../materials/surfaceProperties.js'
import type { Animated } from '../time/Animated.js'
import type { Frame } from '../time/Frame.js'
import { liquidOptionReaders, LiquidPlayer } from './sharing/LiquidPlayer.js'
import { WarpedMapsCache } from './materials/WarpedMapsCache.js'
import { snapshotGivenMaterials } from './snapshots/snapshotGivenMaterials.js'
import { glslWaterShaders } from './QuakeWater.glsl.js'
import { ReliefUniforms, setRelief } from './relief/ReliefUniforms.js'
import { createSampling } from './sharing/sampling.js'
import { type BakedUvs, bakeGlow, snapshotWaterGeometry } from './snapshots/snapshotWater.js'
import { TileLayout } from './materials/TileLayout.js'
import {
  waterSchema,
  type QuakeWaterOptions,
  type WaterProperties,
  type WaterValues,
} from './waterOptions.js'
import { WaterPlane } from './WaterPlane.js'
import type { WaterShaders } from './materials/WaterShaders.js'
import { WaterUniforms } from './materials/WaterUniforms.js'

// The class's option properties, which `defineOptionProperties` makes.
export interface QuakeWaterMesh extends WaterProperties {}

/** A liquid surface. Assign `geometry` to replace its plane. */
export class QuakeWaterMesh extends SurfaceMesh implements Animated<QuakeWaterOptions> {
  onInvalidate?: () => void
  readonly options: OptionStore<WaterValues>
  readonly surface: Surface
  readonly adapter: RendererAdapter
  readonly player: LiquidPlayer
  /** The plane that it draws unless it is given another geometry. */
  readonly plane = new WaterPlane()
  private readonly uniforms = Object.assign(new WaterUniforms(), new ReliefUniforms())
  private readonly sampling = createSampling()
  private readonly layout: TileLayout
  private readonly warpedMaps: WarpedMapsCache
  private givenGeometry: BufferGeometry | undefined = undefined
  private wasDrawn = false

  constructor(options: QuakeWaterOptions = {}, shaders: WaterShaders = glslWaterShaders) {
    super()
    this.adapter = shaders.surface.adapter
    this.options = new OptionStore(waterSchema, (name) => this.applyOption(name))
    this.player = new LiquidPlayer(this.options, shaders.warpPass, () => this.onInvalidate?.())
    this.layout = new TileLayout(this.options.values)
    this.surface = new Surface({
      mesh: this,
      options: this.options,
      shader: shaders.surface,
      uniforms: this.uniforms,
      deriveMaterial: (base) => this.warpedMaps.derive(base),
      onBeforeDraw: (renderer) => this.beforeDraw(renderer),
    })
    const { options: store, player, layout, surface } = this
    this.warpedMaps = new WarpedMapsCache({ options: store, player, layout, shaders, source: surface })
    shaders.addLighting?.(surface.defaultMaterial)
    this.plane.setSize(this.width, this.height)
    this.set(options)
  }

  /** The warped texture that it last drew, which surfaces with the same settings share. */
  get texture(): Texture | null {
    if (!this.surface.givenMaterial) return this.uniforms.liquidMap
    return this.warpedMaps.of([this.material].flat()[0]).maps[0]?.picture.texture ?? null
  }

  set(options: QuakeWaterOptions): void {
    this.options.replace(options)
  }

  update(frame: Frame): boolean {
    const { player, surface } = this
    const { width, height, tileSize, align, edges, shading } = this.options.values
    const moving = player.update(frame)
    const hasNoPlane = !this.givenGeometry && !(width > 0 && height > 0)
    const usesTileSize = align === 'world' || (!this.givenGeometry && edges === 'wrap')
    surface.hidden = hasNoPlane || (usesTileSize && !(tileSize > 0))
    surface.update(shading === 'lit', surface.givenMaterial ? 'opaque' : player.alphaMode)
    this.updateLayout()
    const playing = this.warpedMaps.update(frame, surface.givenMaterial && surface.material)

    // A pass in the middle of the scene's is slow on tiled GPUs, so a surface that stays in view warps now.
    if (this.wasDrawn && this.visible && player.canWarpEarly && !surface.givenMaterial) this.warp()
    this.wasDrawn = false
    return moving || playing
  }

  /** A stock mesh with the present frame of the liquid, for exporters and physics. It is yours to dispose of. */
  snapshot(): Mesh {
    this.updateLayout()
    this.updateWorldMatrix(true, false)
    const matrixWorld = this.align === 'world' ? this.matrixWorld : undefined
    const { materials, uvs } = this.surface.givenMaterial
      ? snapshotGivenMaterials(
          [this.material].flat().map((view) => this.warpedMaps.of(view)),
          this.layout.alignsToWorld,
        )
      : this.snapshotDefaultMaterial()
    if (this.glow > 0) for (const material of materials) bakeGlow(material, this.glow)
    const geometry = snapshotWaterGeometry(this.geometry, uvs, matrixWorld)
    const mesh = new Mesh(geometry, Array.isArray(this.material) ? materials : materials[0])
    return adopt(mesh, this, this.children)
  }

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: JSONMeta): ReturnType<Mesh['toJSON']> {
    return snapshotToJSON(this, meta) as ReturnType<Mesh['toJSON']>
  }

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    if (!this.surface.hidden) super.raycast(raycaster, intersects)
  }

  override copy(source: this, recursive?: boolean): this {
    super.copy(source, recursive)
    this.options.copy(source.options)
    this.color.copy(source.color)
    return this
  }

  override dispose(): void {
    this.warpedMaps.dispose()
    this.player.dispose()
    this.surface.dispose()
    this.plane.dispose()
    this.uniforms.liquidMap = null
    dispatchDispose(this)
  }

  private applyOption(name: keyof WaterValues): void {
    const { values } = this.options
    applySurfaceOption(this.surface.defaultMaterial, name, values)
    this.player.applyOption(name)
    if (name === 'width' || name === 'height') this.plane.setSize(values.width, values.height)
    this.onInvalidate?.()
  }

  private setGeometry(geometry: BufferGeometry | undefined): void {
    // A plane never covers itself. Any other translucent shape needs its back faces drawn first.
    if (!geometry !== !this.givenGeometry) this.surface.defaultMaterial.forceSinglePass = !geometry
    this.givenGeometry = geometry
  }

  /** Warping as it is drawn means that a culled or hidden surface costs nothing. */
  private beforeDraw(renderer: AnyRenderer): void {
    // A cube camera or an environment can capture the scene before the first frame.
    if (!this.player.hasUpdated) this.update({ renderer, seconds: 0, delta: 0 })
    this.wasDrawn = true
    this.updateLayout()
    if (this.surface.givenMaterial) this.warpedMaps.beforeDraw(this.surface.material)
    else this.warp()
  }

  private warp(): void {
    const { player, uniforms, sampling } = this
    this.layout.layOutPicture(player, sampling, uniforms.liquidTransform)
    uniforms.liquidMap = player.getTexture(sampling)
    setRelief(
      uniforms,
      this.options.values,
      player.clock.warpPosition,
      uniforms.liquidTransform,
      sampling.flipY,
    )
  }

  private updateLayout(): void {
    const { uniforms, layout } = this
    const { width, height, align, glow } = this.options.values
    uniforms.glow = glow
    uniforms.showsLiquidMap = Number(!this.surface.givenMaterial)
    uniforms.alignsToWorld = Number(align === 'world')
    if (this.givenGeometry) layout.planeSize.setScalar(0)
    else layout.planeSize.set(width, height)
  }

  private snapshotDefaultMaterial(): { materials: Material[]; uvs: BakedUvs } {
    const { player, sampling } = this
    const transform = this.layout.layOutPicture(player, sampling, this.uniforms.liquidTransform)
    return {
      materials: createSnapshotMaterials(this.surface, this.shading === 'lit', player.snapshot(sampling)),
      uvs: { transform, from: 0, to: 0 },
    }
  }

  static {
    defineOptionProperties(this.prototype, waterSchema, { ...surfaceOptionReaders, ...liquidOptionReaders })
    defineSurfaceProperties(this.prototype)
    defineGeometryProperty(
      this.prototype,
      (water) => water.givenGeometry ?? water.plane,
      (water, geometry) => water.setGeometry(geometry instanceof WaterPlane ? undefined : geometry),
    )
  }
}
