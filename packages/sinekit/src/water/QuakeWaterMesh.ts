import {
  Matrix3,
  Mesh,
  type BufferGeometry,
  type Intersection,
  type Raycaster,
  type JSONMeta,
  type Texture,
} from 'three'
import type { AnyRenderer, Effect, Frame } from '../shared/Effect.js'
import { defineGeometryProperty, dispatchDispose } from '../shared/meshHelpers.js'
import { defineOptionProperties, OptionStore } from '../shared/OptionStore.js'
import type { RendererAdapter } from '../shared/RendererAdapter.js'
import { adopt, createSnapshotMaterials, snapshotToJSON } from '../shared/snapshots.js'
import { Surface } from '../shared/Surface.js'
import { applySurfaceOption, surfaceOptionReaders } from '../shared/surfaceOptions.js'
import { SurfaceMesh } from '../shared/SurfaceMesh.js'
import { defineSurfaceProperties } from '../shared/surfaceProperties.js'
import { webglAdapter } from '../webgl/webglAdapter.js'
import { liquidOptionReaders, LiquidPlayer, type LiquidShaders } from './LiquidPlayer.js'
import { quakeWaterGlsl } from './QuakeWater.glsl.js'
import { createSampling, setFilter } from './sampling.js'
import { snapshotWaterGeometry } from './snapshotWater.js'
import { warpPassGlsl } from './warp/pass.glsl.js'
import {
  waterSchema,
  type QuakeWaterOptions,
  type WaterProperties,
  type WaterValues,
} from './waterOptions.js'
import { WaterPlane } from './WaterPlane.js'
import { WaterUniforms } from './WaterUniforms.js'

export interface WaterShaders extends LiquidShaders {
  surface: unknown
}

const glslShaders: WaterShaders = { adapter: webglAdapter, surface: quakeWaterGlsl, warpPass: warpPassGlsl }

const toTiles = new Matrix3()

// The class's option properties, which `defineOptionProperties` makes.
export interface QuakeWaterMesh extends WaterProperties {}

/** A liquid surface. Assign `geometry` to replace its plane. */
export class QuakeWaterMesh extends SurfaceMesh implements Effect<QuakeWaterOptions> {
  onInvalidate?: () => void
  readonly options: OptionStore<WaterValues>
  readonly surface: Surface
  readonly adapter: RendererAdapter
  readonly player: LiquidPlayer
  /** The plane that it draws unless it is given another geometry. */
  readonly plane = new WaterPlane()
  private readonly uniforms = new WaterUniforms()
  private readonly sampling = createSampling()
  private givenGeometry: BufferGeometry | undefined = undefined
  private wasDrawn = false

  constructor(options: QuakeWaterOptions = {}, shaders: WaterShaders = glslShaders) {
    super()
    this.adapter = shaders.adapter
    this.options = new OptionStore(waterSchema, (name) => this.applyOption(name))
    this.player = new LiquidPlayer(this.options, shaders, () => this.onInvalidate?.())
    this.surface = new Surface({
      mesh: this,
      options: this.options,
      adapter: shaders.adapter,
      shader: shaders.surface,
      uniforms: this.uniforms,
      onBeforeDraw: (renderer) => this.beforeDraw(renderer),
    })
    this.plane.setSize(this.width, this.height)
    this.set(options)
  }

  /** The warped texture that it last drew, which like surfaces share. */
  get texture(): Texture | null {
    return this.uniforms.liquidMap
  }

  set(options: QuakeWaterOptions): void {
    this.options.replace(options)
  }

  update(frame: Frame): boolean {
    const { player, surface } = this
    const { width, height, tileSize, align, shading } = this.options.values
    const moving = player.update(frame)
    const hasNoPlane = !this.givenGeometry && !(width > 0 && height > 0)
    const usesTileSize = align === 'world' || !this.givenGeometry
    surface.hidden = hasNoPlane || (usesTileSize && !(tileSize > 0))
    surface.update(shading === 'lit', player.alphaMode)
    const awaitsUpload = this.plane.uploadAtRest()

    // A pass in the middle of the scene's is slow on tiled GPUs, so a surface that stays in view warps now.
    if (this.wasDrawn && this.visible && player.canWarpEarly) this.warp()
    this.wasDrawn = false
    return moving || awaitsUpload
  }

  /** A stock mesh with the present frame of the liquid, for exporters and physics. It is yours to dispose of. */
  snapshot(): Mesh {
    this.layOutTiles()
    this.updateWorldMatrix(true, false)
    const { liquidTransform, alignsToWorld } = this.uniforms
    const geometry = snapshotWaterGeometry(
      this.geometry,
      liquidTransform,
      alignsToWorld ? this.matrixWorld : undefined,
    )
    const materials = createSnapshotMaterials(
      this.surface,
      this.shading === 'lit',
      this.player.snapshot(this.sampling),
    )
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
    if (name === 'filter') setFilter(this.sampling, values.filter)
    this.onInvalidate?.()
  }

  /** Warping as it is drawn means that a culled or hidden surface costs nothing. */
  private beforeDraw(renderer: AnyRenderer): void {
    // A cube camera or an environment can capture the scene before the first frame.
    if (!this.player.hasUpdated) this.update({ renderer, seconds: 0, delta: 0 })
    this.wasDrawn = true
    this.warp()
  }

  private warp(): void {
    this.layOutTiles()
    this.uniforms.liquidMap = this.player.getTexture(this.sampling)
  }

  /** Brings the sampling and every uniform but the texture up to date. */
  private layOutTiles(): void {
    const { player, uniforms, sampling } = this
    const { width, height, tileSize, align, flipY } = this.options.values
    const alignsToWorld = align === 'world'
    // `flipY` describes UVs, and world alignment has none.
    const uvFlipY = alignsToWorld ? undefined : flipY
    sampling.flipY = uvFlipY ?? player.flipY
    sampling.colorSpace = player.colorSpace
    uniforms.alignsToWorld = Number(alignsToWorld)
    if (this.givenGeometry) uniforms.planeSize.setScalar(0)
    else uniforms.planeSize.set(width, height)

    const transform = player.getUvTransform(sampling.flipY, uvFlipY === false, uniforms.liquidTransform)
    const tile = player.source ?? player.picture
    const tilesPerUnitX = 1 / tileSize
    const tilesPerUnitY = tile.width / tile.height / tileSize
    if (alignsToWorld) {
      transform.multiply(toTiles.makeScale(tilesPerUnitX, tilesPerUnitY))
    } else if (!this.givenGeometry) {
      // Tiles start at the plane's top left.
      const rows = height * tilesPerUnitY
      transform.multiply(toTiles.set(width * tilesPerUnitX, 0, 0, 0, rows, 1 - rows, 0, 0, 1))
    }
  }

  static {
    defineOptionProperties(this.prototype, waterSchema, { ...surfaceOptionReaders, ...liquidOptionReaders })
    defineSurfaceProperties(this.prototype)
    defineGeometryProperty(
      this.prototype,
      (water) => water.givenGeometry ?? water.plane,
      (water, geometry) => (water.givenGeometry = geometry instanceof WaterPlane ? undefined : geometry),
    )
  }
}
