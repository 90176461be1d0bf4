import {
  Mesh,
  PlaneGeometry,
  type BufferGeometry,
  type Intersection,
  type Material,
  type Raycaster,
  type Texture,
} from 'three'
import type { AnyRenderer } from '../materials/renderers.js'
import { defineOptionProperties, OptionStore } from '../options/OptionStore.js'
import { adopt, createSnapshotMaterials } from '../materials/snapshots.js'
import { Surface } from '../materials/Surface.js'
import { applySurfaceOption, surfaceOptionReaders } from '../materials/surfaceOptions.js'
import { SurfaceMesh } from '../materials/SurfaceMesh.js'
import type { AlphaMode } from '../pictures/alpha.js'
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
import type { WaterShaders } from './materials/WaterShaders.js'
import { WaterUniforms } from './materials/WaterUniforms.js'

/** The water's default geometry. It is resized in place, so a tween makes no new buffers. */
class WaterPlane extends PlaneGeometry {
  setSize(width: number, height: number): void {
    if (width === this.parameters.width && height === this.parameters.height) return
    Object.assign(this.parameters, { width, height })
    const { position, uv } = this.attributes
    const isEmpty = !(width > 0 && height > 0)
    for (let i = 0; i < position.count; i++) {
      if (isEmpty) position.setXY(i, 0, 0)
      else position.setXY(i, (uv.getX(i) - 0.5) * width, (uv.getY(i) - 0.5) * height)
    }
    this.boundingBox = this.boundingSphere = null
    position.needsUpdate = true
  }
}

// The class's option properties, which `defineOptionProperties` makes.
export interface QuakeWaterMesh extends WaterProperties {}

/** A liquid surface. Assign `geometry` to replace its plane. */
export class QuakeWaterMesh extends SurfaceMesh<QuakeWaterOptions, WaterValues> {
  readonly options: OptionStore<WaterValues>
  readonly surface: Surface
  readonly player: LiquidPlayer
  /** The plane that it draws unless it is given another geometry. */
  readonly plane = new WaterPlane()
  private readonly uniforms = Object.assign(new WaterUniforms(), new ReliefUniforms())
  private readonly sampling = createSampling()
  private readonly layout: TileLayout
  private readonly warpedMaps: WarpedMapsCache
  private isDirty = true
  /** As of the last `sync`. */
  private alphaMode: AlphaMode = 'opaque'
  private isPlane = true
  private wasDrawn = false

  constructor(options: QuakeWaterOptions = {}, shaders: WaterShaders = glslWaterShaders) {
    super()
    this.options = new OptionStore(waterSchema, (name) => this.applyOption(name))
    this.player = new LiquidPlayer(this.options, shaders.warpPass, () => this.invalidate())
    this.layout = new TileLayout(this.options.values)
    this.surface = new Surface({
      mesh: this,
      options: this.options,
      shader: shaders.surface,
      uniforms: this.uniforms,
      canBeStacked: true,
      deriveMaterial: (base) => this.warpedMaps.derive(base),
      onBeforeDraw: (renderer) => this.beforeDraw(renderer),
    })
    const { options: store, player, layout, surface } = this
    this.warpedMaps = new WarpedMapsCache({ options: store, player, layout, shaders, source: surface })
    shaders.addLighting?.(surface.defaultMaterial)
    this.set(options)
  }

  /** The warped texture that it last drew, which surfaces with the same settings share. */
  get texture(): Texture | null {
    if (!this.surface.givenMaterial) return this.uniforms.liquidMap
    return this.warpedMaps.of([this.material].flat()[0]).maps[0]?.player.texture ?? null
  }

  invalidate(): void {
    this.isDirty = true
    this.onInvalidate?.()
  }

  sync(): void {
    if (!this.isDirty) return
    this.isDirty = false
    const { surface, uniforms } = this
    const { givenGeometry, givenMaterial } = surface
    const { width, height, tileSize, align, edges, shading, glow } = this.options.values
    const hasNoPlane = !givenGeometry && !(width > 0 && height > 0)
    const usesTileSize = align === 'world' || (!givenGeometry && edges === 'wrap')
    surface.hidden = hasNoPlane || (usesTileSize && !(tileSize > 0))
    this.plane.setSize(width, height)
    this.layout.planeSize.set(width, height).multiplyScalar(givenGeometry ? 0 : 1)
    uniforms.glow = glow
    uniforms.showsLiquidMap = Number(!givenMaterial)
    uniforms.alignsToWorld = Number(align === 'world')

    // A plane never covers itself. Any other translucent shape needs its back faces drawn first.
    if (this.isPlane !== !givenGeometry)
      surface.defaultMaterial.forceSinglePass = this.isPlane = !givenGeometry
    this.alphaMode = this.player.alphaMode
    surface.configure(shading === 'lit', givenMaterial ? 'opaque' : this.alphaMode)
    if (givenMaterial) for (const view of [surface.material].flat()) this.warpedMaps.of(view).followBase()
  }

  prepare(renderer: AnyRenderer): void {
    if (!this.surface.givenMaterial) this.player.prepare(renderer)
    else for (const view of [this.material].flat()) this.warpedMaps.of(view).prepare(renderer)
  }

  override getBoundTextures(renderer: AnyRenderer): unknown[] {
    this.beforeDraw(renderer)
    if (!this.surface.givenMaterial) return [this.uniforms.liquidMap]
    return [this.material]
      .flat()
      .flatMap((view) => this.warpedMaps.of(view).maps.map(({ player }) => player.texture))
  }

  snapshot(): Mesh {
    this.sync()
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

  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    this.sync()
    if (!this.surface.hidden) super.raycast(raycaster, intersects)
  }

  override dispose(): void {
    this.warpedMaps.dispose()
    this.player.dispose()
    this.plane.dispose()
    this.uniforms.liquidMap = null
    super.dispose()
  }

  protected advance(frame: Frame): boolean {
    const { player, surface } = this
    const moving = player.update(frame)
    this.isDirty ||= player.alphaMode !== this.alphaMode
    this.sync()
    surface.updateBlending()
    const playing = this.warpedMaps.update(frame, surface.givenMaterial && surface.material)

    // A pass in the middle of the scene's is slow on tiled GPUs, so a surface that stays in view warps now.
    if (this.wasDrawn && this.visible && player.canWarpEarly && !surface.givenMaterial) this.warp()
    this.wasDrawn = false
    return moving || playing
  }

  protected getGeometry(): BufferGeometry {
    return this.surface.givenGeometry ?? this.plane
  }

  protected toGivenGeometry(geometry: BufferGeometry): BufferGeometry | undefined {
    return geometry instanceof WaterPlane ? undefined : geometry
  }

  private applyOption(name: keyof WaterValues): void {
    const { values } = this.options
    applySurfaceOption(this.surface.defaultMaterial, name, values)
    this.player.applyOption(name)
    this.invalidate()
  }

  /** Warping as it is drawn means that a culled or hidden surface costs nothing. */
  private beforeDraw(renderer: AnyRenderer): void {
    this.updateIfNew(renderer)
    this.sync()
    this.wasDrawn = true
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
  }
}
