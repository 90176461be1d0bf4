import {
  DataTexture,
  IntType,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  RedIntegerFormat,
  SRGBColorSpace,
  Vector2,
  WebGLRenderTarget,
  type Material,
  type Texture,
  type WebGLRenderer,
} from 'three'
import type { Picture } from '../image/Picture.js'
import type { Texels } from '../image/texels.js'
import { createVideoTexture, dataTextureOf, samplesSrgb } from '../image/textures.js'
import type { AnyRenderer } from '../shared/frame.js'
import type { Backend } from './Backend.js'
import type { PassState, WaterDriver } from './driver.js'
import type { WarpTables } from './WarpTables.js'

const tableTexture = (table: Int32Array): DataTexture =>
  new DataTexture(table, table.length, 1, RedIntegerFormat, IntType)

/** Uploads the tables alone, and applies them in a shader pass. */
export class GpuBackend implements Backend {
  readonly texture: Texture
  private readonly target: WebGLRenderTarget
  private readonly state: PassState
  private readonly quad: Mesh<PlaneGeometry, Material>
  private readonly camera = new OrthographicCamera()
  private ownSource?: Texture
  private sourceChanged = false

  constructor(
    private readonly renderer: AnyRenderer,
    private readonly driver: WaterDriver,
    private readonly picture: Picture,
    private readonly tables: WarpTables,
    size: readonly [number, number],
  ) {
    this.target = new WebGLRenderTarget(tables.outputWidth, tables.outputHeight, { depthBuffer: false })
    this.texture = this.target.texture
    this.state = {
      source: null,
      rowShifts: tableTexture(tables.rowShifts),
      columnShifts: tableTexture(tables.columnShifts),
      size: new Vector2(...size),
      grid: new Vector2(...size),
      lod: 0,
      order: ['xy', 'yx'].indexOf(tables.mode) + 1,
      flip: new Vector2(),
      encoded: 0,
      encode: 0,
    }
    this.quad = new Mesh(new PlaneGeometry(2, 2), driver.createPassMaterial(this.state))
    this.quad.frustumCulled = false
  }

  setSource(texels: Texels | undefined): void {
    const { state, picture, texture } = this
    const raw = texture.colorSpace !== SRGBColorSpace
    if (texels) {
      this.ownSource?.dispose()
      this.ownSource = dataTextureOf(texels)
      this.ownSource.colorSpace = texture.colorSpace
    } else if (picture.video) this.ownSource ??= createVideoTexture(picture)
    if (this.ownSource) this.ownSource.needsUpdate = true

    const source = (state.source = this.ownSource ?? picture.texture!)
    state.flip.set(+(!texels && picture.flipY), +texture.flipY)
    state.encoded = +samplesSrgb(source)
    // A data slot gets the source's bytes, so whatever the sampler decodes is encoded again.
    state.encode = +(raw && (!!state.encoded || source.colorSpace === SRGBColorSpace))
    if (!texels) {
      state.grid.min(new Vector2(picture.width, picture.height))
      state.lod = Math.log2(picture.width / state.grid.x)
    }
    this.sourceChanged = true
  }

  run(t: number): void {
    const { state, renderer } = this
    const tablesChanged = this.tables.update(t)
    state.rowShifts.needsUpdate = state.columnShifts.needsUpdate = tablesChanged
    if (tablesChanged || this.sourceChanged || this.driver.hasLost(renderer, this.texture)) {
      this.render(renderer as WebGLRenderer)
    }
    this.sourceChanged = false
  }

  dispose(): void {
    const { state, quad } = this
    for (const part of [
      this.target,
      this.ownSource,
      state.rowShifts,
      state.columnShifts,
      quad.geometry,
      quad.material,
    ]) {
      part?.dispose()
    }
  }

  /** May run in the middle of another render, so it leaves the renderer as it was. */
  private render(renderer: WebGLRenderer): void {
    const { xr, info } = renderer
    const { enabled } = xr
    const { autoReset } = info
    const before = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
    ] as const
    const restore = this.driver.setAside(renderer)
    xr.enabled = info.autoReset = false
    renderer.setRenderTarget(this.target)
    renderer.render(this.quad, this.camera)
    renderer.setRenderTarget(...before)
    restore()
    xr.enabled = enabled
    info.autoReset = autoReset
  }
}
