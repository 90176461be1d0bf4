import { CatmullRomCurve3, MathUtils, Vector3 } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

const { smoothstep, lerp } = MathUtils
const perlin = new ImprovedNoise()

export const MOAT = { inner: 6, outer: 11.4, level: -0.45 }
export const PORTAL = new Vector3(14.2, 0, 2.5)
export const VOLCANO = new Vector3(-47, 0, -36)
export const LAVA_WIDTH = 2.5

/** Smooth noise from about −1 to 1, with features `size` across. */
export const noise = (x: number, z: number, size: number): number => perlin.noise(x / size, 0.37, z / size)

/** A repeatable random number from 0 to 1. */
export const chance = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1

/** The distance from the keep, measured so that equal distances form a rounded square. */
export const moatRadius = (x: number, z: number): number => (Math.abs(x) ** 3 + Math.abs(z) ** 3) ** (1 / 3)

export const volcanoDistance = (x: number, z: number): number => Math.hypot(x - VOLCANO.x, z - VOLCANO.z)

function volcanoHeight(x: number, z: number): number {
  return 17 * Math.max(0, 1 - Math.max(3, volcanoDistance(x, z)) / 36) ** 1.7
}

function course(points: number[][], steps: number): Vector3[] {
  return new CatmullRomCurve3(points.map(([x, z]) => new Vector3(x, 0, z)))
    .getSpacedPoints(steps)
    .map((point) => point.setY(volcanoHeight(point.x, point.z)))
}

// prettier-ignore
export const lavaCourse = course([[-47, -36], [-43, -30], [-41, -22], [-33, -17], [-29, -7], [-19, -1], [-17, 8], [-11.5, 13.5], [-5.5, 15.8], [-3, 22], [-6, 34], [-16, 52]], 130)
// prettier-ignore
export const roadCourse = course([[0, 11], [0.6, 14], [5, 15], [11, 12.5], [13.8, 8], [14.2, 4]], 40)

export function distanceTo(points: Vector3[], x: number, z: number): number {
  return Math.sqrt(points.reduce((least, at) => Math.min(least, (at.x - x) ** 2 + (at.z - z) ** 2), Infinity))
}

export function groundHeight(x: number, z: number): number {
  const distance = Math.hypot(x, z)
  const fromLava = distanceTo(lavaCourse, x, z)
  const hills = smoothstep(distance, 17, 45) * (0.9 + 2.6 * noise(x, z, 14)) + 0.22 * noise(x, z, 2.3)
  const peaks = smoothstep(distance, 70, 135) * (21 - 34 * Math.abs(noise(x, z, 42)) + 6 * noise(x, z, 13))
  const land = volcanoHeight(x, z) + lerp(-0.75, hills + peaks, smoothstep(fromLava, 1.5, 3))
  const radius = moatRadius(x, z)
  return lerp(-1.4, land, smoothstep(radius, MOAT.outer - 0.6, MOAT.outer + 0.2))
}
