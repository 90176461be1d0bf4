import { DataTexture, LinearMipmapLinearFilter, RepeatWrapping } from 'three'
import { chance } from './site.js'

const SIDE = 64
const [LENGTH, COURSE] = [16, 8]

function shadeAt(x: number, y: number): number {
  const course = Math.floor(y / COURSE)
  const along = (x + Math.floor(LENGTH * chance(course + 1))) % SIDE
  if (y % COURSE === 0 || along % LENGTH === 0) return 0.5
  const stone = 0.7 + 0.18 * chance(course * 9 + Math.floor(along / LENGTH))
  const litEdge = y % COURSE === COURSE - 1 ? 0.08 : 0
  return stone + litEdge + 0.08 * (chance(x + SIDE * y) - 0.5)
}

/** Grey ashlar in chunky texels, to be tinted by vertex colours. */
export function stoneTexture(): DataTexture {
  const data = new Uint8Array(SIDE * SIDE * 4)
  for (let i = 0; i < SIDE * SIDE; i++)
    data.fill(255 * shadeAt(i % SIDE, Math.floor(i / SIDE)), 4 * i, 4 * i + 4)
  return Object.assign(new DataTexture(data, SIDE, SIDE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  })
}
