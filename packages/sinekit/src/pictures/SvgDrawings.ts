import { MathUtils, type Texture } from 'three'
import type { Size } from './texels.js'

/** Texels to a pixel. Filtering blurs a picture that has only one. */
const OVERSAMPLING = 1.5
export const MIN_SVG_SIDE = 128
const MAX_SVG_SIDE = 2048
/** The drawings of all SVGs are kept until they have more texels than this, which is 128 MB with their mipmaps. */
const TEXEL_BUDGET = 24e6
/** A drawing that was used this lately may be on screen, so it outlasts the budget. */
const IN_USE_MS = 1000

interface Drawing {
  texture: Texture
  texels: number
  usedAt: number
  free(): void
}

const allDrawings = /* @__PURE__ */ new Set<Drawing>()

function keepToBudget(): void {
  const leastUsedFirst = [...allDrawings].sort((a, b) => a.usedAt - b.usedAt)
  let texels = leastUsedFirst.reduce((sum, drawing) => sum + drawing.texels, 0)
  for (const drawing of leastUsedFirst) {
    if (texels <= TEXEL_BUDGET || performance.now() - drawing.usedAt < IN_USE_MS) return
    texels -= drawing.texels
    drawing.free()
  }
}

/** The longer side, a power of two, at which to draw an SVG whose longer side spans `pixels`. */
export const svgSideFor = (pixels: number): number =>
  MathUtils.ceilPowerOfTwo(MathUtils.clamp(pixels * OVERSAMPLING || 0, MIN_SVG_SIDE, MAX_SVG_SIDE))

/** One SVG at each size that it has been seen at. Each draw takes its own size, so no earlier view shows in it. */
export class SvgDrawings {
  private readonly bySide = new Map<number, Drawing>()

  constructor(private readonly draw: (side: number) => Texture<Size>) {}

  get(side: number): Texture {
    const known = this.bySide.get(side)
    const drawing = known ?? this.add(side)
    drawing.usedAt = performance.now()
    if (!known) keepToBudget()
    return drawing.texture
  }

  dispose(): void {
    for (const drawing of this.bySide.values()) drawing.free()
  }

  private add(side: number): Drawing {
    const texture = this.draw(side)
    const drawing: Drawing = {
      texture,
      texels: texture.image.width * texture.image.height,
      usedAt: 0,
      free: () => {
        allDrawings.delete(drawing)
        this.bySide.delete(side)
        texture.dispose()
      },
    }
    allDrawings.add(drawing)
    this.bySide.set(side, drawing)
    return drawing
  }
}
