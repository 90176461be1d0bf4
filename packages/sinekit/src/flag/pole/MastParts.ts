import {
  Color,
  Float32BufferAttribute,
  LatheGeometry,
  LinearFilter,
  Mesh,
  MeshMatcapMaterial,
  MeshStandardMaterial,
  Vector2,
  type Box3,
  type BufferGeometry,
  type Material,
} from 'three'
import type { Texels } from '../../pictures/texels.js'
import { createDataTexture } from '../../pictures/textures.js'
import { copyGeometry } from '../../materials/snapshots.js'
import { Users } from '../../Users.js'
import { CROSSBAR_RADIUS, MAST_RADIUS } from './hoist.js'

const SIDES = 20
const IRON = 0x596069
const PAINT = 0xe4e7ea
const GOLD = 0xffc340
const litFinish = { vertexColors: true, roughness: 0.35, metalness: 0.25 }

/** A circle of a turned part. */
export interface Ring {
  radius: number
  height: number
  color: number
}

/** Each pair is a radius and a height. */
const ringsOf = (color: number, ...pairs: number[][]): Ring[] =>
  pairs.map(([radius, height]) => ({ radius, height, color }))

function ballRings(steps: number): Ring[] {
  const angles = Array.from({ length: steps }, (_, i) => (Math.PI * (i + 1)) / steps)
  return ringsOf(GOLD, ...angles.map((angle) => [0.018 * Math.sin(angle), 1.025 - 0.018 * Math.cos(angle)]))
}

/** One unit high. */
export const mastRings = (ballSteps: number): Ring[] => [
  ...ringsOf(IRON, [0, 0], [0.034, 0], [0.034, 0.008], [0.031, 0.012], [0.018, 0.022], [0.0135, 0.045]),
  ...ringsOf(PAINT, [0.0115, 0.048], [0.011, 0.06], [MAST_RADIUS, 0.5], [MAST_RADIUS * 0.92, 0.992]),
  ...ringsOf(GOLD, [0.0125, 0.994], [0.0125, 1], [0.005, 1.005]),
  ...ballRings(ballSteps),
]

/** The same, for a mast that is a few pixels wide. */
export const farMastRings = (): Ring[] => [
  ...ringsOf(IRON, [0.036, 0], [0.016, 0.035]),
  ...ringsOf(PAINT, [0.011, 0.05], [MAST_RADIUS, 0.992]),
  ...ringsOf(GOLD, [0.011, 0.996], [0.019, 1.025], [0, 1.043]),
]

/** One unit long, and as thick as suits a mast one unit high. */
export function crossbarRings(): Ring[] {
  const cap = 1.7 * CROSSBAR_RADIUS
  return [
    ...ringsOf(GOLD, [0, -0.5], [cap, -0.492], [cap, -0.472]),
    ...ringsOf(PAINT, ...[-0.47, -0.46, 0.46, 0.47].map((height) => [CROSSBAR_RADIUS, height])),
    ...ringsOf(GOLD, [cap, 0.472], [cap, 0.492], [0, 0.5]),
  ]
}

export function paintedLathe(rings: Ring[], sides: number): BufferGeometry {
  const points = rings.map(({ radius, height }) => new Vector2(radius, height))
  const colors = rings.flatMap(({ color }) => new Color(color).toArray())
  // A lathe repeats its profile once for each side, and once more to close the seam.
  const allColors = Array.from({ length: sides + 1 }, () => colors).flat()
  return new LatheGeometry(points, sides).setAttribute('color', new Float32BufferAttribute(allColors, 3))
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

/** The geometry and materials that all poles share. Both renderers take these stock materials. */
export class MastParts {
  /** They are then not used again: an old three, just after a shadow pass, would never upload them a second time. */
  isRetired = false
  /** Each from its first draw until its `dispose`. */
  readonly users = new Users(() => this.dispose())
  readonly mastGeometry = paintedLathe(mastRings(SIDES / 2), SIDES)
  readonly crossbarGeometry = paintedLathe(crossbarRings(), SIDES).rotateZ(-Math.PI / 2)
  private readonly matcap = createDataTexture(gloss())
  private readonly unlit = new MeshMatcapMaterial({
    matcap: this.matcap,
    vertexColors: true,
    toneMapped: false,
  })
  private readonly lit = new MeshStandardMaterial(litFinish)

  constructor() {
    Object.assign(this.matcap, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true })
  }

  /** A mast needs lights only if its flag does. */
  materialFor(lit: boolean): Material {
    return lit ? this.lit : this.unlit
  }

  private dispose(): void {
    this.isRetired = true
    for (const part of [this.mastGeometry, this.crossbarGeometry, this.matcap, this.unlit, this.lit])
      part.dispose()
  }
}

let sharedParts: MastParts | undefined

export const getMastParts = (): MastParts =>
  sharedParts && !sharedParts.isRetired ? sharedParts : (sharedParts = new MastParts())

/** A mast or a crossbar, of stock parts that an exporter takes. */
export function snapshotHardware(geometry: BufferGeometry): Mesh {
  const copy = copyGeometry(geometry)
  // glTF wants unit normals, and a lathe of three 0.170 has some that are not.
  copy.normalizeNormals()
  return new Mesh(copy, new MeshStandardMaterial(litFinish))
}

/** A box around a mast of this height, with its foot and its finial. */
export function getMastBounds(height: number, target: Box3): Box3 {
  target.min.set(-0.034, 0, -0.034).multiplyScalar(height)
  target.max.set(0.034, 1.043, 0.034).multiplyScalar(height)
  return target
}
