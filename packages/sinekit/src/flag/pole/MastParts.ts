import {
  LinearFilter,
  Mesh,
  MeshMatcapMaterial,
  MeshStandardMaterial,
  type BufferGeometry,
  type Material,
} from 'three'
import type { Texels } from '../../pictures/texels.js'
import { createDataTexture } from '../../pictures/textures.js'
import { copyGeometry } from '../../materials/snapshots.js'
import { Users } from '../../Users.js'
import { crossbarRings, keyOf, mastRings, paintedLathe, type PoleLook } from './mastRings.js'

const SIDES = 20
/** So many looks are remembered for further poles to share. A tween of a colour makes a new one in each frame. */
const MAX_LOOKS = 64
const litFinish = { vertexColors: true, roughness: 0.35, metalness: 0.25 }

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

/** What poles share. Its users hold it from their first draw until their `dispose`. */
abstract class SharedByPoles {
  /** It is then not used again: an old three, just after a shadow pass, would never upload it a second time. */
  isRetired = false
  readonly users = new Users(() => {
    this.isRetired = true
    for (const resource of this.getResources()) resource.dispose()
  })

  protected abstract getResources(): { dispose(): void }[]
}

/** Both renderers take these stock materials. They serve every look, so that a new colour compiles nothing. */
export class MastMaterials extends SharedByPoles {
  private readonly matcap = Object.assign(createDataTexture(gloss()), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  })
  private readonly unlit = new MeshMatcapMaterial({
    matcap: this.matcap,
    vertexColors: true,
    toneMapped: false,
  })
  private readonly lit = new MeshStandardMaterial(litFinish)

  /** A mast needs lights only if its flag does. */
  materialFor(lit: boolean): Material {
    return lit ? this.lit : this.unlit
  }

  protected getResources(): { dispose(): void }[] {
    return [this.matcap, this.unlit, this.lit]
  }
}

/** The geometry of the poles that look alike. */
export class MastParts extends SharedByPoles {
  readonly key: number
  readonly mastGeometry: BufferGeometry
  readonly crossbarGeometry: BufferGeometry

  constructor(look: PoleLook) {
    super()
    this.key = keyOf(look)
    this.mastGeometry = paintedLathe(mastRings(look, SIDES / 2), SIDES)
    this.crossbarGeometry = paintedLathe(crossbarRings(look), SIDES).rotateZ(-Math.PI / 2)
  }

  protected getResources(): { dispose(): void }[] {
    return [this.mastGeometry, this.crossbarGeometry]
  }
}

let sharedMaterials: MastMaterials | undefined
const partsByLook = new Map<number, MastParts>()

export const getMastMaterials = (): MastMaterials =>
  sharedMaterials && !sharedMaterials.isRetired ? sharedMaterials : (sharedMaterials = new MastMaterials())

export function getMastParts(look: PoleLook): MastParts {
  const known = partsByLook.get(keyOf(look))
  if (known && !known.isRetired) return known
  if (partsByLook.size >= MAX_LOOKS) partsByLook.clear()
  const parts = new MastParts(look)
  partsByLook.set(parts.key, parts)
  return parts
}

/** A mast or a crossbar, of stock parts that an exporter takes. */
export function snapshotHardware(geometry: BufferGeometry): Mesh {
  const copy = copyGeometry(geometry)
  // glTF wants unit normals, and a lathe of three 0.170 has some that are not.
  copy.normalizeNormals()
  return new Mesh(copy, new MeshStandardMaterial(litFinish))
}
