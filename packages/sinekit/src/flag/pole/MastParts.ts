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
  type Material,
} from 'three'
import type { Texels } from '../../pictures/texels.js'
import { createDataTexture } from '../../pictures/textures.js'
import { copyGeometry } from '../../shared/snapshots.js'
import { MAST_RADIUS } from './hoist.js'

const SNAPSHOT_SIDES = 20
const litFinish = { vertexColors: true, roughness: 0.35, metalness: 0.25 }

/** One unit high. Each pair is a radius and a height. */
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
  const profile = [...foot, ...shaft, ...collar, ...ball].map(([x, y]) => new Vector2(x, y))
  const geometry = new LatheGeometry(profile, sides)
  const [iron, paint, gold] = [0x596069, 0xe4e7ea, 0xffc340].map((hex) => new Color(hex).toArray())
  const colors = profile.flatMap((_, i) =>
    i < foot.length ? iron : i < foot.length + shaft.length ? paint : gold,
  )
  // A lathe repeats its profile once for each side, and once more to close the seam.
  const allColors = Array.from({ length: sides + 1 }, () => colors).flat()
  return geometry.setAttribute('color', new Float32BufferAttribute(allColors, 3))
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
  private readonly matcap = createDataTexture(gloss())
  private readonly unlit = new MeshMatcapMaterial({
    matcap: this.matcap,
    vertexColors: true,
    toneMapped: false,
  })
  private readonly lit = new MeshStandardMaterial(litFinish)

  constructor(sides: number) {
    this.geometry = mastGeometry(sides)
    this.geometry.computeBoundingSphere()
    Object.assign(this.matcap, { magFilter: LinearFilter, minFilter: LinearFilter, needsUpdate: true })
  }

  /** A mast needs lights only if its flag does. */
  materialFor(lit: boolean): Material {
    return lit ? this.lit : this.unlit
  }

  dispose(): void {
    for (const part of [this.geometry, this.matcap, this.unlit, this.lit]) part.dispose()
  }
}

/** A mast one unit high, of stock parts that an exporter takes. */
export function snapshotMast(): Mesh {
  return new Mesh(copyGeometry(mastGeometry(SNAPSHOT_SIDES)), new MeshStandardMaterial(litFinish))
}

/** A box around a mast of this height, with its foot and its finial. */
export function getMastBounds(height: number, target: Box3): Box3 {
  target.min.set(-0.034, 0, -0.034).multiplyScalar(height)
  target.max.set(0.034, 1.043, 0.034).multiplyScalar(height)
  return target
}
