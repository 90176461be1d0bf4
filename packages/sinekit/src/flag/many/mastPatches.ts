// A list's masts are turned in the vertex shader, from a table of rings. A patch is a few sides of a few rings.
import {
  DataTexture,
  Float32BufferAttribute,
  FloatType,
  PlaneGeometry,
  RGBAFormat,
  type BufferGeometry,
} from 'three'
import {
  crossbarRings,
  defaultLook,
  farMastRings,
  mastRings,
  paintedLathe,
  type PoleLook,
  type Ring,
} from '../pole/mastRings.js'
import { planByStride, type PatchPlan } from './drawing/patchPlans.js'

export const MAST_PATCH = { sides: 4, bands: 7 } as const
const LIST_MAST_SIDES = 12
/** The table starts with the rings of a far mast, which is one patch around. Those of a near one start here. */
export const FIRST_NEAR_RING = 3 * MAST_PATCH.bands
const TABLE_RINGS = 7 * MAST_PATCH.bands + 1

/** Its x runs around the mast from 0 to 1, and its y counts rings. The shader gives the colour. */
export function createMastPatch(): BufferGeometry {
  const { sides, bands } = MAST_PATCH
  const patch = new PlaneGeometry(1, bands, sides, bands).translate(0.5, bands / 2, 0)
  const white = new Float32Array(3 * patch.attributes.position.count).fill(1)
  return patch.setAttribute('color', new Float32BufferAttribute(white, 3))
}

/** Two texels for each ring: its radius, its height and their normal, and its colour and whether it is the crossbar's. */
function texelsOf(rings: Ring[], isCrossbar: boolean): number[][] {
  const { normal, color } = paintedLathe(rings, 1).attributes
  return rings.map(({ radius, height }, i) => [
    ...[radius, height, normal.getZ(i), normal.getY(i)],
    ...[color.getX(i), color.getY(i), color.getZ(i), Number(isCrossbar)],
  ])
}

function profilesOf(look: PoleLook, hasCrossbar: boolean): Record<'far' | 'near', number[][]> {
  // Both parts end in a point, so nothing is drawn between them.
  const bar = hasCrossbar ? texelsOf(crossbarRings(look), true) : []
  return {
    far: [...texelsOf(farMastRings(look), false), ...bar.filter((_, i) => i % 3 === 0)],
    near: [...texelsOf(mastRings(look, LIST_MAST_SIDES / 2), false), ...bar],
  }
}

export const createRingTexture = (): DataTexture =>
  new DataTexture(new Float32Array(8 * TABLE_RINGS), 2, TABLE_RINGS, RGBAFormat, FloatType)

export function writeRings(texture: DataTexture, look: PoleLook, hasCrossbar: boolean): void {
  const { far, near } = profilesOf(look, hasCrossbar)
  const ringAt = (i: number): number[] =>
    i < FIRST_NEAR_RING ? (far[i] ?? far.at(-1)) : (near[i - FIRST_NEAR_RING] ?? near.at(-1))
  for (let i = 0; i < TABLE_RINGS; i++) texture.image.data!.set(ringAt(i), 8 * i)
  texture.needsUpdate = true
}

/** It serves any look, as the default one has the most rings. */
export function planMasts(hasCrossbar: boolean): PatchPlan {
  const { far, near } = profilesOf(defaultLook, hasCrossbar)
  const rowsOf = ({ length }: unknown[]): number => Math.ceil((length - 1) / MAST_PATCH.bands)
  return planByStride((stride) =>
    stride > 4
      ? { x: 1, y: rowsOf(far) }
      : { x: stride > 2 ? 2 : LIST_MAST_SIDES / MAST_PATCH.sides, y: rowsOf(near) },
  )
}
