import { MathUtils, Vector2, Vector3, Vector4, type DataTexture } from 'three'
import { lengthOf } from '../../../math.js'
import type { FlagPose } from '../../pose/FlagPose.js'
import type { ClothShape } from '../ClothShape.js'

type ParticlePose = FlagPose & { particleTexture: DataTexture }

const weightsU = new Vector4()
const weightsV = new Vector4()
const point = new Vector3()
const next = new Vector3()

/** Sets the B-spline weights of four particles in a line, and returns the texel of the first. */
function weigh(at: number, cells: number, weights: Vector4): number {
  const cell = MathUtils.clamp(Math.floor(at * cells), 0, cells - 1)
  const t = at * cells - cell
  const s = 1 - t
  weights.set(s * s * s, 4 + t * t * (3 * t - 6), 4 + s * s * (3 * s - 6), t * t * t).divideScalar(6)
  return cell
}

function toClothSpace({ widthSpan, heightSpan, originUv }: FlagPose, target: Vector3): Vector3 {
  target.multiplyScalar(Math.max(widthSpan, heightSpan))
  return target.setX(target.x - originUv.x * widthSpan).setY(target.y - originUv.y * heightSpan)
}

/** The point at (u, v) of the surface over a particle texture's image. */
export function sampleParticles(
  { data, width, height }: DataTexture['image'],
  u: number,
  v: number,
  target: Vector3,
): Vector3 {
  const column = weigh(u, width - 3, weightsU)
  const row = weigh(v, height - 3, weightsV)
  target.setScalar(0)
  for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 4; x++) {
      point.fromArray(data as Float32Array, 4 * ((row + y) * width + column + x))
      target.addScaledVector(point, weightsU.getComponent(x) * weightsV.getComponent(y))
    }
  }
  return target
}

const measured = new WeakMap<DataTexture, { version: number; rates: Vector2 }>()

/** A B-spline is nowhere steeper than its longest step from one particle to the next. */
function getMaxRates(texture: DataTexture): Vector2 {
  const known = measured.get(texture)
  if (known?.version === texture.version) return known.rates
  const { data, width, height } = texture.image
  const stepAt = (texel: number, offset: number): number =>
    point
      .fromArray(data as Float32Array, 4 * texel)
      .distanceTo(next.fromArray(data as Float32Array, 4 * (texel + offset)))
  const rates = new Vector2()
  for (let texel = 0; texel < width * height; texel++) {
    if ((texel + 1) % width > 0) rates.x = Math.max(rates.x, stepAt(texel, 1) * (width - 3))
    if (texel < width * (height - 1)) rates.y = Math.max(rates.y, stepAt(texel, width) * (height - 3))
  }
  measured.set(texture, { version: texture.version, rates })
  return rates
}

/** A smooth surface over a grid of particles, so that a coarse simulation shows no facets. */
export const particleShape: ClothShape = {
  normalStep: 5e-4,

  getPoint: (pose: ParticlePose, u, v, target) =>
    toClothSpace(pose, sampleParticles(pose.particleTexture.image, u, v, target)),

  getMaxDistance({ particleTexture, widthSpan, heightSpan }: ParticlePose, du, dv) {
    const rates = getMaxRates(particleTexture)
    return (du * rates.x + dv * rates.y) * Math.max(widthSpan, heightSpan)
  },

  getBounds(pose: ParticlePose, target) {
    const { data, width, height } = pose.particleTexture.image
    target.makeEmpty()
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        target.expandByPoint(toClothSpace(pose, point.fromArray(data as Float32Array, 4 * (y * width + x))))
      }
    }
    return target
  },

  getReach({ widthSpan, heightSpan, originUv, stretch }, target) {
    // A pin is within half a diagonal of the middle, and every particle within a diagonal of its pin.
    target.center.set((0.5 - originUv.x) * widthSpan, (0.5 - originUv.y) * heightSpan, 0)
    target.radius =
      (1.55 * lengthOf(widthSpan * stretch.x, heightSpan * stretch.y)) / Math.min(stretch.x, stretch.y, 1)
    return target
  },
}
