import { Line3, Triangle, Vector3, type Matrix4 } from 'three'
import { CLEARANCE, type Particles } from './Particles.js'

/** One whose radius is under this many cells could force its way between particles, so it meets the cells too. */
const THIN = 4
/** A move of more than this many of the cloth's lengths at once is a teleport, which sweeps nothing. */
const TELEPORT = 1.5
/** The most cells by which speed widens it. */
const MAX_MARGIN = 2
/** The most places along its way at which it is solved in one step. */
const MAX_STOPS = 16

const placed = new Line3()
const axis = new Vector3()
const point = new Vector3()
const closest = new Vector3()
const away = new Vector3()
const weights = new Vector3()
const triangle = new Triangle()

/** A capsule that goes from each frame's place to the next through all those between. A sphere is one of no length. */
export class SweptCapsule {
  radius = 0
  /** Where its axis is in this frame. */
  readonly target = new Line3(new Vector3(Infinity))
  /** Where the cloth last met it. */
  private readonly line = this.target.clone()

  /** Returns true if that moves it. */
  place(start: Vector3, end: Vector3, radius: number, toCloth: Matrix4): boolean {
    placed.set(start, end).applyMatrix4(toCloth)
    const scaledRadius = radius * toCloth.getMaxScaleOnAxis()
    const hasChanged = !placed.equals(this.target) || scaledRadius !== this.radius
    this.target.copy(placed)
    this.radius = scaledRadius
    if (!(this.getDistanceLeft() < TELEPORT)) this.skipSweep()
    return hasChanged
  }

  equals({ target, radius }: SweptCapsule): boolean {
    return target.equals(this.target) && radius === this.radius
  }

  skipSweep(): void {
    this.line.copy(this.target)
  }

  /** Goes this share of the way that is left, and pushes the particles ahead. */
  solve(particles: Particles, share: number): void {
    const { line, target } = this
    const move = share * this.getDistanceLeft()
    // Cloth that is struck hard springs back before it is next solved, and must not get past the axis.
    const margin = Math.min(2 * move, MAX_MARGIN * particles.spacing)
    const reach = this.radius + CLEARANCE * particles.spacing + margin
    const stops = Math.min(MAX_STOPS, Math.floor((2 * move) / reach) + 1)
    for (let stop = 0; stop < stops; stop++) {
      const alpha = share / (stops - stop * share)
      line.start.lerp(target.start, alpha)
      line.end.lerp(target.end, alpha)
      line.delta(axis)
      this.pushParticles(particles, reach)
      if (this.radius < THIN * particles.widestSpacing) this.pushCells(particles, reach)
    }
  }

  private getDistanceLeft(): number {
    const { line, target } = this
    return Math.max(line.start.distanceTo(target.start), line.end.distanceTo(target.end))
  }

  /** Sets `closest` to the point of the axis that is nearest `point`, and returns their squared distance. */
  private findClosest(): number {
    const { start } = this.line
    const along = closest.subVectors(point, start).dot(axis) / (axis.lengthSq() || 1)
    return closest
      .copy(start)
      .addScaledVector(axis, Math.max(0, Math.min(1, along)))
      .distanceToSquared(point)
  }

  private pushParticles(particles: Particles, reach: number): void {
    const { positions } = particles
    for (let offset = 0; offset < positions.length; offset += 3) {
      point.fromArray(positions, offset)
      if (this.findClosest() < reach * reach)
        particles.slideTo(offset, point.sub(closest).setLength(reach).add(closest))
    }
  }

  private pushCells(particles: Particles, reach: number): void {
    const { columns, rows, positions } = particles
    const above = particles.offsetOf(0, 1)
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const at = particles.offsetOf(column, row)
        const diagonal = point.fromArray(positions, at).distanceTo(away.fromArray(positions, at + above + 3))
        point.lerp(away, 0.5)
        if (this.findClosest() > (reach + diagonal) ** 2) continue
        pushTriangle(positions, at, at + 3, at + above + 3, reach)
        pushTriangle(positions, at, at + above + 3, at + above, reach)
      }
    }
  }
}

/** Moves the particles at three offsets, so that their triangle keeps `reach` from `closest`. */
function pushTriangle(positions: Float64Array, a: number, b: number, c: number, reach: number): void {
  triangle.a.fromArray(positions, a)
  triangle.b.fromArray(positions, b)
  triangle.c.fromArray(positions, c)
  const depth = reach - away.subVectors(triangle.closestPointToPoint(closest, point), closest).length()
  if (!(depth > 0) || !triangle.getBarycoord(point, weights)) return
  away.setLength(depth / weights.lengthSq())
  triangle.a.addScaledVector(away, weights.x).toArray(positions, a)
  triangle.b.addScaledVector(away, weights.y).toArray(positions, b)
  triangle.c.addScaledVector(away, weights.z).toArray(positions, c)
}
