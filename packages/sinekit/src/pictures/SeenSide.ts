import { MathUtils } from 'three'

/** Texels to a pixel. Filtering blurs a picture that has only one. */
const OVERSAMPLING = 1.5
const SHRINK_AFTER_MS = 2000

/** The texels along a picture that suit the size at which it is seen. It grows at once, and shrinks after a while. */
export class SeenSide {
  /** A power of two. */
  side: number
  private largestRequest = 0
  private requestsSince = 0

  constructor(
    private readonly min: number,
    private readonly max: number,
  ) {
    this.side = min
  }

  /** Returns true if `side` has grown. */
  request(pixels: number): boolean {
    if (!(pixels > this.largestRequest)) return false
    this.largestRequest = pixels
    if (this.sideFor(pixels) <= this.side) return false
    this.side = this.sideFor(pixels)
    this.requestsSince = performance.now()
    return true
  }

  /** Call once a frame. Returns true if `side` has shrunk. */
  shrinkIfUnused(): boolean {
    if (this.side === this.min || performance.now() - this.requestsSince < SHRINK_AFTER_MS) return false
    const side = this.sideFor(this.largestRequest)
    this.largestRequest = 0
    this.requestsSince = performance.now()
    // One step of slack keeps a picture at the boundary from being drawn over and over.
    if (side * 2 >= this.side) return false
    this.side = side
    return true
  }

  private sideFor(pixels: number): number {
    return MathUtils.ceilPowerOfTwo(MathUtils.clamp(pixels * OVERSAMPLING, this.min, this.max))
  }
}
