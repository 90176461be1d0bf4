import { Line3, Plane, Sphere, Vector3, type Matrix4 } from 'three'
import { isPlane, isSphere, type Collider } from './clothOptions.js'
import type { Particles } from './Particles.js'

/** Particles keep this many cells from an obstacle, because the drawn surface cuts the corners between them. */
const CLEARANCE = 0.4
/** A mast counts as at least this many cells thick, so that no link passes through it. */
const MIN_MAST_RADIUS = 0.75
/** The share of its sliding that a particle loses in each step of contact. */
const FRICTION = 0.05

const point = new Vector3()
const closest = new Vector3()
const before = new Vector3()
const sphere = new Sphere()
const plane = new Plane()

/** The solid things that a cloth meets, in its own space. */
export class Obstacles {
  /** Whether any has moved since `start`. */
  hasChanged = false
  readonly mast = new Line3()
  /** 0 where there is no mast. */
  mastRadius = 0
  /** The direction from the mast to a banner on its crossbar, or zero for a flag, which may go round it. */
  readonly mastFront = new Vector3()
  /** Kept between frames, so only the first `sphereCount` and `planeCount` are in use. */
  private readonly spheres: Sphere[] = []
  private readonly planes: Plane[] = []
  private sphereCount = 0
  private planeCount = 0
  private lastCount = 0

  /** Call before a frame's colliders are added. */
  start(): void {
    this.lastCount = this.sphereCount + this.planeCount
    this.sphereCount = this.planeCount = 0
    this.hasChanged = false
  }

  /** One that is not finite is left out. */
  add(collider: Collider, toCloth: Matrix4): void {
    if (isSphere(collider)) {
      const { center, radius } = sphere.copy(collider).applyMatrix4(toCloth)
      if (!(radius > 0) || !Number.isFinite(center.lengthSq() + radius)) return
      const kept = (this.spheres[this.sphereCount++] ??= new Sphere())
      this.hasChanged ||= !kept.equals(sphere)
      kept.copy(sphere)
    } else if (isPlane(collider)) {
      const { normal, constant } = plane.copy(collider).normalize().applyMatrix4(toCloth)
      if (!Number.isFinite(normal.lengthSq() + constant)) return
      const kept = (this.planes[this.planeCount++] ??= new Plane())
      this.hasChanged ||= !kept.equals(plane)
      kept.copy(plane)
    }
  }

  finish(): void {
    this.hasChanged ||= this.sphereCount + this.planeCount !== this.lastCount
  }

  solve(particles: Particles, pinDistances: Float64Array): void {
    if (this.mastRadius > 0) this.solveMast(particles, pinDistances)
    for (let i = 0; i < this.sphereCount; i++) solveSphere(particles, this.spheres[i])
    for (let i = 0; i < this.planeCount; i++) solvePlane(particles, this.planes[i])
  }

  private solveMast(particles: Particles, pinDistances: Float64Array): void {
    const { positions, spacing } = particles
    const widest = this.mastRadius + MIN_MAST_RADIUS * spacing
    const hasBanner = this.mastFront.lengthSq() > 0
    for (let i = 0; i < particles.count; i++) {
      // Cloth that is tied to the mast cannot be far from it.
      const radius = Math.min(widest, this.mastRadius + 0.5 * pinDistances[i])
      this.mast.closestPointToPoint(point.fromArray(positions, 3 * i), true, closest)
      point.sub(closest)
      const depth = hasBanner ? depthInWedge(point, this.mastFront, radius) : 0
      if (depth > 0) point.addScaledVector(this.mastFront, depth)
      if (depth > 0 || point.lengthSq() < radius * radius) {
        slideTo(particles, 3 * i, point.clampLength(radius, Infinity).add(closest))
      }
    }
  }
}

/**
 * To a banner, its mast is the edge of a wedge that fills the space behind it. Cloth that slipped past a plain mast
 * would be held on the wrong side for good.
 */
function depthInWedge(fromMast: Vector3, front: Vector3, radius: number): number {
  const ahead = fromMast.dot(front)
  const aside = Math.sqrt(Math.max(0, fromMast.lengthSq() - ahead * ahead))
  return radius - aside - ahead
}

function slideTo({ positions, previous }: Particles, offset: number, target: Vector3): void {
  target.toArray(positions, offset)
  before.fromArray(previous, offset).lerp(target, FRICTION).toArray(previous, offset)
}

function solveSphere(particles: Particles, { center, radius }: Sphere): void {
  const { positions } = particles
  const reach = radius + CLEARANCE * particles.spacing
  for (let offset = 0; offset < positions.length; offset += 3) {
    point.fromArray(positions, offset).sub(center)
    if (point.lengthSq() < reach * reach) slideTo(particles, offset, point.setLength(reach).add(center))
  }
}

function solvePlane(particles: Particles, plane: Plane): void {
  const { positions } = particles
  const clearance = 0.25 * CLEARANCE * particles.spacing
  for (let offset = 0; offset < positions.length; offset += 3) {
    const depth = clearance - plane.distanceToPoint(point.fromArray(positions, offset))
    if (depth > 0) slideTo(particles, offset, point.addScaledVector(plane.normal, depth))
  }
}
