import { Matrix3, Vector2 } from 'three'
import { setEdges, setFilter, type Sampling } from '../sharing/sampling.js'
import type { LiquidPlayer } from '../sharing/LiquidPlayer.js'
import type { TiledLiquidValues } from '../waterOptions.js'

const toTiles = new Matrix3()

/** How a liquid's tiles lie on a mesh. Its transforms lead from UV, or from world position, to a warp's texture. */
export class TileLayout {
  /** The size of the default plane, or zero for a geometry whose UVs count tiles. */
  readonly planeSize = new Vector2()

  constructor(private readonly values: TiledLiquidValues) {}

  get alignsToWorld(): boolean {
    return this.values.align === 'world'
  }

  /** Fills the sampling and the transform of the picture that the options name. */
  layOutPicture(player: LiquidPlayer, sampling: Sampling, target: Matrix3): Matrix3 {
    this.getSampling(player, sampling)
    return this.getTransform(player, sampling.flipY, player, target)
  }

  /** For the picture that the options name. */
  getSampling(player: LiquidPlayer, target: Sampling): void {
    setFilter(target, this.values.filter)
    setEdges(target, this.values.edges)
    target.flipY = this.uvFlipY ?? player.flipY
    target.colorSpace = player.colorSpace
  }

  /**
   * @param flipY That of the warp's texture.
   * @param leader The picture that gives a tile its shape, so that all maps of a material stay in register.
   */
  getTransform(player: LiquidPlayer, flipY: boolean, leader: LiquidPlayer, target: Matrix3): Matrix3 {
    const { planeSize } = this
    const { tileSize } = this.values
    player.getUvTransform(flipY, this.uvFlipY === false, target)
    const tile = leader.tileSize
    const tilesPerUnitX = 1 / tileSize
    const tilesPerUnitY = tile.width / tile.height / tileSize
    if (this.alignsToWorld) return target.multiply(toTiles.makeScale(tilesPerUnitX, tilesPerUnitY))
    // A picture that does not tile fills the plane, as its UVs say.
    if (!(planeSize.x > 0) || this.values.edges === 'clamp') return target
    // Tiles start at the plane's top left.
    const rows = planeSize.y * tilesPerUnitY
    return target.multiply(toTiles.set(planeSize.x * tilesPerUnitX, 0, 0, 0, rows, 1 - rows, 0, 0, 1))
  }

  /** `flipY` describes UVs, and world alignment has none. */
  private get uvFlipY(): boolean | undefined {
    return this.alignsToWorld ? undefined : this.values.flipY
  }
}
