import {
  Color,
  Float32BufferAttribute,
  LatheGeometry,
  LinearFilter,
  MeshMatcapMaterial,
  MeshStandardMaterial,
  Vector2,
  Vector3,
  type Material,
  type Matrix4,
} from 'three'
import { dataTextureOf } from '../image/textures.js'
import type { Texels } from '../image/texels.js'
import type { FlagPose } from './pose.js'

// A mast is modelled one unit high, and scaled.
const RADIUS = 0.008
const LOWEST_HEM = 0.06
const HIGHEST_HOIST = 0.985

/** A mast on which the flag clears the ground even when it hangs. */
export const mastHeightFor = ({ widthSpan, heightSpan }: FlagPose): number =>
  Math.max(2.4 * heightSpan, 1.35 * Math.hypot(widthSpan, heightSpan))

const downwind = /* @__PURE__ */ new Vector3()
const axis = /* @__PURE__ */ new Vector3()

/** The turn about a mast's own y that comes closest to the wind's direction in the world. */
export function yawFor(mastToWorld: Matrix4, direction: number): number {
  downwind.set(Math.cos(direction), 0, -Math.sin(direction))
  const along = (column: number): number =>
    downwind.dot(axis.setFromMatrixColumn(mastToWorld, column)) / axis.lengthSq()
  return Math.atan2(-along(2), along(0))
}

/** From the flag's top hoist corner to the mast's foot. */
export function hoistMatrix(
  height: number,
  flagHeight: number,
  hoist: number,
  yaw: number,
  target: Matrix4,
): Matrix4 {
  const highest = height * HIGHEST_HOIST
  const lowest = Math.min(highest, height * LOWEST_HEM + flagHeight)
  const gap = height * RADIUS
  return target
    .makeRotationY(yaw)
    .setPosition(gap * Math.cos(yaw), lowest + (highest - lowest) * hoist, -gap * Math.sin(yaw))
}

function mastGeometry(sides: number): LatheGeometry {
  const foot = [
    [0, 0],
    [0.034, 0],
    [0.034, 0.008],
    [0.031, 0.012],
    [0.018, 0.022],
    [0.0135, 0.045],
  ]
  const shaft = [
    [0.0115, 0.048],
    [0.011, 0.06],
    [RADIUS, 0.5],
    [RADIUS * 0.92, 0.992],
  ]
  const collar = [
    [0.0125, 0.994],
    [0.0125, 1],
    [0.005, 1.005],
  ]
  const steps = sides / 2
  const ball = Array.from({ length: steps }, (_, i) => {
    const angle = (Math.PI * (i + 1)) / steps
    return [0.018 * Math.sin(angle), 1.025 - 0.018 * Math.cos(angle)]
  })
  const profile = [...foot, ...shaft, ...collar, ...ball].map(([x, y]) => new Vector2(x, y))
  const geometry = new LatheGeometry(profile, sides)
  const [iron, paint, gold] = [0x596069, 0xe4e7ea, 0xffc340].map((hex) => new Color(hex).toArray())
  const colors = profile.flatMap((_, i) =>
    i < foot.length ? iron : i < foot.length + shaft.length ? paint : gold,
  )
  return geometry.setAttribute(
    'color',
    new Float32BufferAttribute(
      Array(sides + 1)
        .fill(colors)
        .flat(),
      3,
    ),
  )
}

/** A glossy ball lit from the upper left, as the flag's folds are. */
function gloss(): Texels {
  const side = 32
  const data = new Uint8ClampedArray(side * side * 4).fill(255)
  for (let i = 0; i < side * side; i++) {
    const [x, y] = [i % side, Math.floor(i / side)].map((at) => ((at + 0.5) / side) * 2 - 1)
    const facing = Math.max(0, -0.55 * x + 0.35 * y + 0.76 * Math.sqrt(Math.max(0, 1 - x * x - y * y)))
    data.fill(255 * (0.13 + 0.62 * facing ** 2 + 0.5 * facing ** 24), i * 4, i * 4 + 3)
  }
  return { data, width: side, height: side }
}

/** The geometry and materials of a mast. Both renderers take these stock materials. */
export class MastParts {
  readonly geometry: LatheGeometry
  private readonly matcap = dataTextureOf(gloss())
  private readonly unlit = new MeshMatcapMaterial({
    matcap: this.matcap,
    vertexColors: true,
    toneMapped: false,
  })
  private readonly lit = new MeshStandardMaterial({ vertexColors: true, roughness: 0.35, metalness: 0.25 })

  constructor(sides: number) {
    this.geometry = mastGeometry(sides)
    this.geometry.computeBoundingSphere()
    Object.assign(this.matcap, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true })
  }

  /** A mast needs lights only if its flag does. */
  materialFor(shading: string | undefined): Material {
    return shading === 'lit' ? this.lit : this.unlit
  }

  dispose(): void {
    for (const part of [this.geometry, this.matcap, this.unlit, this.lit]) part.dispose()
  }
}
