import type { Material } from 'three'
import { overrideField } from '../../materials/materialView.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import { OptionStore } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import { LiquidPlayer } from '../sharing/LiquidPlayer.js'
import { WarpedMaps } from '../materials/WarpedMaps.js'
import { TileLayout } from '../materials/TileLayout.js'
import { levelLiquidSchema, type LevelLiquidValues } from '../waterOptions.js'
import type { WaterShaders } from '../materials/WaterShaders.js'
import { WaterUniforms } from '../materials/WaterUniforms.js'

/** The liquid of one material in a level. Every mesh that has the material draws with the one `view`. */
export class LevelLiquid {
  readonly uniforms = new WaterUniforms()
  private readonly options: OptionStore<LevelLiquidValues>
  private readonly player: LiquidPlayer
  private readonly warpedMaps: WarpedMaps
  private isDisposed = false

  constructor(base: Material, shaders: WaterShaders, onInvalidate: () => void) {
    const options = (this.options = new OptionStore(levelLiquidSchema, (name) =>
      this.player.applyOption(name),
    ))
    const player = (this.player = new LiquidPlayer(options, shaders.warpPass, onInvalidate))
    const layout = new TileLayout(options.values)
    this.warpedMaps = new WarpedMaps(base, { options, player, layout, shaders, source: this })
    overrideField(this.view, 'opacity', () => this.opacity ?? base.opacity)
    // One mesh may hold two pools, and the nearer must not hide the other.
    overrideField(this.view, 'depthWrite', () => base.depthWrite && !this.warpedMaps.isSeeThrough)
  }

  get view(): Material {
    return this.warpedMaps.view
  }

  private get opacity(): number | undefined {
    return this.isDisposed ? undefined : this.options.values.opacity
  }

  set(options: object): void {
    this.options.replace(options)
    for (const [name, value] of Object.entries(options)) {
      if (name in levelLiquidSchema.types || value === undefined) continue
      this.options.complain(
        name,
        new Error(`useLiquids: ${name} is no option of a liquid. Set it on the material.`),
      )
    }
    this.warpedMaps.isSeeThrough = (this.opacity ?? 1) < 1
    this.warpedMaps.followBase()
  }

  prepare(renderer: AnyRenderer): void {
    this.warpedMaps.prepare(renderer)
  }

  /** Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    const moving = this.player.update(frame)
    const playing = this.warpedMaps.update(frame)
    // `WebGLRenderer` does not tell a material that its shadow is drawn, and these maps shape the shadow.
    const { view } = this.warpedMaps
    if (view.alphaTest > 0 || view.displacementMap) this.warpedMaps.beforeDraw()
    return moving || playing
  }

  beforeDraw(renderer: AnyRenderer): void {
    // A clone of the level may still hold the view, which then shows the material as it is.
    if (this.isDisposed) return
    // A cube camera or an environment can capture the scene before the first frame.
    if (!this.player.hasUpdated) this.update({ renderer, seconds: 0, delta: 0 })
    const { align, tileSize, glow } = this.options.values
    this.uniforms.glow = glow
    this.uniforms.alignsToWorld = Number(align === 'world')
    this.uniforms.surfaceHidden = Number(align === 'world' && !(tileSize > 0))
    this.warpedMaps.beforeDraw()
  }

  dispose(): void {
    this.isDisposed = true
    this.uniforms.alignsToWorld = this.uniforms.surfaceHidden = this.uniforms.glow = 0
    this.warpedMaps.isSeeThrough = false
    this.warpedMaps.release()
    this.player.dispose()
    this.view.dispose()
  }
}
