import { Line3, Plane, Vector3, type Matrix4 } from 'three'
import { capsuleAround, isCapsule, isPlane, isSphere, type CapsuleLike, type Collider } from './colliders.js'
import { CLEARANCE, type Particles } from './Particles.js'
import { SweptCapsule } from './SweptCapsule.js'

/** A mast counts as at least this many cells thick, so that no link passes through it. */
const MIN_MAST_RADIUS = 0.75

/** A plane that comes into cloth by this share of its length in one frame would toss it up and crumple it. */
const PLANE_JUMP = 0.08

const point = new Vector3()
const closest = new Vector3()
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
  /** Those of this frame. */
  private readonly capsules: SweptCapsule[] = []
  /** Each collider keeps its own, so that a change to the list sweeps nothing. */
  private readonly capsuleOf = new WeakMap<Collider, SweptCapsule>()
  private lastCapsules: SweptCapsule[] = []
  /** Kept between frames, so only the first `planeCount` are in use. */
  private readonly planes: Plane[] = []
  private planeCount = 0
  private lastCount = 0
  /** Each plane that has moved since `start`, and where it was. One that is new was nowhere. */
  private readonly movedPlanes: [Plane, Plane | undefined][] = []
  private lastPlaneCount = 0

  /** Call before a frame's colliders are added. */
  start(): void {
    this.lastCount = this.capsules.length + this.planeCount
    this.lastCapsules = this.capsules.splice(0)
    this.lastPlaneCount = this.planeCount
    this.planeCount = this.movedPlanes.length = 0
    this.hasChanged = false
  }

  /** One that is not finite is left out. */
  add(collider: Collider, toCloth: Matrix4): void {
    if (isSphere(collider)) {
      const { center, radius } = collider
      this.addCapsule(collider, { start: center, end: center, radius }, toCloth)
    } else if (isCapsule(collider)) {
      this.addCapsule(collider, collider, toCloth)
    } else if (isPlane(collider)) {
      const { normal, constant } = plane.copy(collider).normalize().applyMatrix4(toCloth)
      if (!Number.isFinite(normal.lengthSq() + constant)) return
      const kept = (this.planes[this.planeCount++] ??= new Plane())
      const isNew = this.planeCount > this.lastPlaneCount
      if (!isNew && kept.equals(plane)) return
      this.hasChanged = true
      this.movedPlanes.push([kept, isNew ? undefined : kept.clone()])
      kept.copy(plane)
    } else {
      this.addCapsule(collider, capsuleAround(collider), toCloth)
    }
  }

  finish(): void {
    this.hasChanged ||= this.capsules.length + this.planeCount !== this.lastCount
  }

  /** Whether a plane has jumped into the cloth, as the ground does when the flag is lowered at once. */
  hasBuried({ positions }: Particles): boolean {
    for (const [now, before] of this.movedPlanes) {
      for (let offset = 0; offset < positions.length; offset += 3) {
        const distance = now.distanceToPoint(point.fromArray(positions, offset))
        if (distance < 0 && (before?.distanceToPoint(point) ?? Infinity) > distance + PLANE_JUMP) return true
      }
    }
    return false
  }

  /** Puts each where it is in this frame, with no sweep. */
  skipSweeps(): void {
    for (const capsule of this.capsules) capsule.skipSweep()
  }

  /** Where they all are in this frame. */
  toJSON(): unknown[] {
    const mast = this.mastRadius > 0 && [this.mast, this.mastRadius, this.mastFront]
    return [
      mast,
      this.capsules.map(({ target, radius }) => [target, radius]),
      this.planes.slice(0, this.planeCount),
    ]
  }

  /** @param share How much of the way to this frame's places the moving ones go now. */
  solve(particles: Particles, pinDistances: Float64Array, share: number): void {
    if (this.mastRadius > 0) this.solveMast(particles, pinDistances)
    for (const capsule of this.capsules) capsule.solve(particles, share)
    for (let i = 0; i < this.planeCount; i++) solvePlane(particles, this.planes[i])
  }

  private addCapsule(collider: Collider, { start, end, radius }: CapsuleLike, toCloth: Matrix4): void {
    if (!(radius > 0) || !Number.isFinite(start.lengthSq() + end.lengthSq() + radius)) return
    const last = this.lastCapsules[this.capsules.length] as SweptCapsule | undefined
    let capsule = this.capsuleOf.get(collider)
    if (!capsule || !this.lastCapsules.includes(capsule))
      this.capsuleOf.set(collider, (capsule = new SweptCapsule()))
    const hasMoved = capsule.place(start, end, radius, toCloth)
    // A list that is made anew in each render must not wake the cloth.
    this.hasChanged ||= capsule === last ? hasMoved : !last?.equals(capsule)
    this.capsules.push(capsule)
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
        particles.slideTo(3 * i, point.clampLength(radius, Infinity).add(closest))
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

function solvePlane(particles: Particles, plane: Plane): void {
  const { positions } = particles
  const clearance = 0.25 * CLEARANCE * particles.spacing
  for (let offset = 0; offset < positions.length; offset += 3) {
    const depth = clearance - plane.distanceToPoint(point.fromArray(positions, offset))
    if (depth > 0) particles.slideTo(offset, point.addScaledVector(plane.normal, depth))
  }
}
