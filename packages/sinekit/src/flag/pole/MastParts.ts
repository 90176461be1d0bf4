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
import { CROSSBAR_RADIUS, MAST_RADIUS } from './hoist.js'

const IRON = 0x596069
const PAINT = 0xe4e7ea
const GOLD = 0xffc340
const litFinish = { vertexColors: true, roughness: 0.35, metalness: 0.25 }

/** Each pair of a profile is a radius and a height. */
function paintedLathe(sides: number, parts: { color: number; profile: number[][] }[]): BufferGeometry {
  const points = parts.flatMap(({ profile }) =>
    profile.map(([radius, height]) => new Vector2(radius, height)),
  )
  const colors = parts.flatMap(({ color, profile }) => profile.flatMap(() => new Color(color).toArray()))
  // A lathe repeats its profile once for each side, and once more to close the seam.
  const allColors = Array.from({ length: sides + 1 }, () => colors).flat()
  return new LatheGeometry(points, sides).setAttribute('color', new Float32BufferAttribute(allColors, 3))
}

/** One unit high. */
function mastGeometry(sides: number): BufferGeometry {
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
    [MAST_RADIUS, 0.5],
    [MAST_RADIUS * 0.92, 0.992],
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
  return paintedLathe(sides, [
    { color: IRON, profile: foot },
    { color: PAINT, profile: shaft },
    { color: GOLD, profile: [...collar, ...ball] },
  ])
}

/** One unit long, along x, and as thick as suits a mast one unit high. */
function crossbarGeometry(sides: number): BufferGeometry {
  const cap = 1.7 * CROSSBAR_RADIUS
  // prettier-ignore
  return paintedLathe(sides, [
    { color: GOLD, profile: [[0, -0.5], [cap, -0.492], [cap, -0.472]] },
    { color: PAINT, profile: [[CROSSBAR_RADIUS, -0.47], [CROSSBAR_RADIUS, -0.46], [CROSSBAR_RADIUS, 0.46], [CROSSBAR_RADIUS, 0.47]] },
    { color: GOLD, profile: [[cap, 0.472], [cap, 0.492], [0, 0.5]] },
  ]).rotateZ(-Math.PI / 2)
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
  readonly mastGeometry: BufferGeometry
  readonly crossbarGeometry: BufferGeometry
  private readonly matcap = createDataTexture(gloss())
  private readonly unlit = new MeshMatcapMaterial({
    matcap: this.matcap,
    vertexColors: true,
    toneMapped: false,
  })
  private readonly lit = new MeshStandardMaterial(litFinish)

  constructor(sides: number) {
    this.mastGeometry = mastGeometry(sides)
    this.crossbarGeometry = crossbarGeometry(sides)
    Object.assign(this.matcap, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true })
  }

  /** A mast needs lights only if its flag does. */
  materialFor(lit: boolean): Material {
    return lit ? this.lit : this.unlit
  }

  dispose(): void {
    for (const part of [this.mastGeometry, this.crossbarGeometry, this.matcap, this.unlit, this.lit])
      part.dispose()
  }
}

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
