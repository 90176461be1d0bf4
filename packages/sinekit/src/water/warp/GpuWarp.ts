import {
  DataTexture,
  IntType,
  RedIntegerFormat,
  SRGBColorSpace,
  WebGLRenderTarget,
  type Texture,
} from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { Picture } from '../../pictures/Picture.js'
import type { Texels } from '../../pictures/texels.js'
import { createDataTexture, createVideoTexture, needsSrgbDecode } from '../../pictures/textures.js'
import type { Pass, PassShader } from '../../materials/RendererAdapter.js'
import { PassUniforms, ShiftOrder } from './PassUniforms.js'
import type { WarpTables } from './WarpTables.js'

export type WarpPass = PassShader<PassUniforms>

/** A renderer, with the warp's pass in its language. */
export interface GpuContext {
  renderer: AnyRenderer
  warpPass: WarpPass
}

const createTableTexture = (table: Int32Array): DataTexture =>
  new DataTexture(table, table.length, 1, RedIntegerFormat, IntType)

/** Uploads the tables alone, and applies them in a shader pass. */
export class GpuWarp {
  readonly texture: Texture
  private readonly target: WebGLRenderTarget
  private readonly uniforms = new PassUniforms()
  private readonly tableTextures: DataTexture[]
  private readonly pass: Pass
  /** Absent where the user's own texture is sampled. */
  private ownSource?: Texture

  constructor(
    tables: WarpTables,
    private readonly picture: Picture,
    private readonly context: GpuContext,
  ) {
    const { uniforms } = this
    this.target = new WebGLRenderTarget(tables.outputWidth, tables.outputHeight, { depthBuffer: false })
    this.texture = this.target.texture
    uniforms.rowShifts = createTableTexture(tables.rowShifts)
    uniforms.columnShifts = createTableTexture(tables.columnShifts)
    this.tableTextures = [uniforms.rowShifts as DataTexture, uniforms.columnShifts as DataTexture]
    uniforms.sourceSize.set(tables.width, tables.height)
    uniforms.texelGrid.copy(uniforms.sourceSize)
    if (tables.mode === 'xy') uniforms.order = ShiftOrder.RowsFirst
    if (tables.mode === 'yx') uniforms.order = ShiftOrder.ColumnsFirst
    uniforms.clampsEdges = Number(tables.edges === 'clamp')
    this.pass = context.warpPass.createPass(uniforms)
  }

  /** Takes new texels, or `undefined` to sample the picture itself. */
  setSource(texels: Texels | undefined): void {
    const { uniforms, picture, texture } = this
    const context = this.context.warpPass.adapter.getPictureContext(this.context.renderer)
    const { colorSpace } = context
    if (texels) {
      this.ownSource?.dispose()
      this.ownSource = createDataTexture(texels)
      this.ownSource.colorSpace = texture.colorSpace
    } else {
      if (picture.isVideo) this.ownSource ??= createVideoTexture(picture, colorSpace)
      uniforms.texelGrid.min({ x: picture.width, y: picture.height })
      uniforms.sourceLevel = Math.log2(picture.width / uniforms.texelGrid.x)
    }
    if (this.ownSource) this.ownSource.needsUpdate = true

    const source = (uniforms.source = this.ownSource ?? picture.texture!)
    const sourceIsEncoded = needsSrgbDecode(source, colorSpace)
    const sourceIsSrgb = sourceIsEncoded || source.colorSpace === SRGBColorSpace
    uniforms.flipsSource = Number(!texels && picture.flipsIn(context))
    uniforms.flipsOutput = Number(texture.flipY)
    uniforms.sourceIsEncoded = Number(sourceIsEncoded)
    // A data slot gets the source's bytes, so whatever the sampler decodes is encoded again.
    uniforms.outputIsEncoded = Number(sourceIsSrgb && texture.colorSpace !== SRGBColorSpace)
  }

  /** `changed` says whether the tables or the source have. */
  run(changed: boolean): void {
    const { warpPass, renderer } = this.context
    if (!changed && !warpPass.adapter.hasLostContent(renderer, this.texture)) return
    for (let i = 0; i < this.tableTextures.length; i++) this.tableTextures[i].needsUpdate = true
    this.pass.render(renderer, this.target)
  }

  /** Its bytes, starting at v = 0, if the renderer can give them at once. */
  readTexels(): Texels | undefined {
    const { warpPass, renderer } = this.context
    const data = warpPass.adapter.readPixelsNow?.(renderer, this.target)
    return data && { data, width: this.target.width, height: this.target.height }
  }

  dispose(): void {
    this.target.dispose()
    this.ownSource?.dispose()
    this.pass.dispose()
    for (const table of this.tableTextures) table.dispose()
  }
}
