import * as THREE from 'three'
import { UPRIGHT } from './pictures'

/** The four quarters as a 96 × 64 DXT1 texture, whose first row lies at the bottom. */
export function compressedQuarters() {
  const [columns, rows] = [24, 16]
  const blocks = new Uint16Array(columns * rows * 4)
  for (let i = 0; i < columns * rows; i++) {
    const [red, green, blue] =
      UPRIGHT[(i % columns < columns / 2 ? 0 : 1) + (i < (columns * rows) / 2 ? 2 : 0)]
    // A block whose indices are all 0 has its first colour throughout.
    blocks[i * 4] = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
  }
  const mipmaps = [{ data: new Uint8Array(blocks.buffer), width: 96, height: 64 }]
  const texture = new THREE.CompressedTexture(mipmaps, 96, 64, THREE.RGBA_S3TC_DXT1_Format)
  return Object.assign(texture, {
    minFilter: THREE.LinearFilter,
    colorSpace: THREE.SRGBColorSpace,
    needsUpdate: true,
  })
}
