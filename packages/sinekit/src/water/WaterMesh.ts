import { Matrix3, Mesh, PlaneGeometry, type Texture } from 'three'
import type { AnyRenderer, Effect, Frame } from '../shared/frame.js'
import { resolveOptions } from '../shared/rules.js'
import { applyBlending, applySurface, beforeDraw, wear, type SurfaceMaterial } from '../shared/surface.js'
import type { WaterDriver, WaterState } from './driver.js'
import { LiquidFeed } from './LiquidFeed.js'
import { waterDefaults, waterRules, type QuakeWaterOptions, type ResolvedWaterOptions } from './options.js'

const toTiles = /* @__PURE__ */ new Matrix3()

/** A liquid surface, for whichever renderer its driver serves. Assign `geometry` to replace its plane. */
export class WaterMesh extends Mesh implements Effect<QuakeWaterOptions> {
  onInvalidate?: () => void
  /** The plane that it draws unless it is given another geometry. */
  readonly plane = new PlaneGeometry()
  /** @internal */
  readonly state: WaterState = { map: null, transform: new Matrix3(), alignsToWorld: 0 }
  private readonly surfaceMaterial: SurfaceMaterial
  private readonly feed: LiquidFeed
  private resolved!: ResolvedWaterOptions

  /** @internal */
  constructor(driver: WaterDriver, options: QuakeWaterOptions) {
    super()
    this.geometry = this.plane
    this.feed = new LiquidFeed(driver, () => this.onInvalidate?.())
    wear(this, (this.surfaceMaterial = driver.createMaterial(this.state)))
    // Warping as it is drawn means that a culled or hidden surface costs nothing.
    beforeDraw(this, (renderer) => this.warp(renderer))
    this.set(options)
  }

  /** The warped texture that it last drew, which like surfaces share. */
  get texture(): Texture | null {
    return this.state.map
  }

  set(given: QuakeWaterOptions): void {
    const options = (this.resolved = resolveOptions('QuakeWater', given, waterRules, waterDefaults))
    const { plane } = this
    const { width, height, align } = options
    if (plane.parameters.width !== width || plane.parameters.height !== height) {
      plane.dispose()
      plane.copy(new PlaneGeometry(width, height))
    }
    this.state.alignsToWorld = +(align === 'world')
    applySurface(this.surfaceMaterial, options)
    // `flipY` describes UVs, and there are none in world alignment.
    this.feed.set(align === 'world' ? { ...options, flipY: undefined } : options)
  }

  update(frame: Frame): boolean {
    const moving = this.feed.update(frame)
    applyBlending(this.surfaceMaterial, this.feed.source.translucent)
    return moving
  }

  override copy(source: this, recursive?: boolean): this {
    super.copy(source, recursive)
    if (source.geometry === source.plane) this.geometry = this.plane
    this.material = this.surfaceMaterial
    this.set(source.resolved)
    return this
  }

  override dispose(): void {
    this.feed.dispose()
    this.surfaceMaterial.dispose()
    this.plane.dispose()
    this.state.map = null
  }

  private warp(renderer: AnyRenderer): void {
    const { feed, state } = this
    // A cube camera or an environment can capture the scene before the first frame.
    if (!feed.renderer) this.update({ renderer, seconds: 0, delta: 0 })
    const { sampling } = feed
    state.map = feed.textureFor(sampling)
    feed.transform(sampling.flipY, state.transform)

    const { width, height, tileSize } = this.resolved
    const [columns, rows] = feed.source.size
    const [x, y] = [1 / tileSize, columns / rows / tileSize]
    if (state.alignsToWorld) state.transform.multiply(toTiles.makeScale(x, y))
    else if (this.geometry === this.plane) {
      state.transform.multiply(toTiles.set(width * x, 0, 0, 0, height * y, 1 - height * y, 0, 0, 1))
    }
  }
}
