import { Vector3 } from 'three'
import type { Pair } from '../../options/optionTypes.js'
import { findPins, type ClothLayout } from './clothLayout.js'
import { Forces, type Surroundings } from './Forces.js'
import { Links } from './Links.js'
import type { Obstacles } from './Obstacles.js'
import { Particles } from './Particles.js'
import { SelfContacts } from './SelfContacts.js'

/** Many short steps with one pass each keep cloth stiffer than few long ones with many. */
export const STEP_SECONDS = 1 / 480
/** Forces and contacts change slowly, so they are worked out once in this many steps. */
export const STEPS_PER_UPDATE = 8
const STEPS_PER_SEARCH = 16
const STEPS_PER_CONTACT = 2
/** A longer frame is cut short, so a slow machine sees slow cloth rather than a stall. */
const LONGEST_FRAME = 0.1
const MAX_SPEED = 12
/** Cloth whose particles all stay within this distance for this long, in calm air, is at rest. */
const REST_DISTANCE = 0.002
const REST_SECONDS = 0.5
/** Left alone for this long, cloth is slowed more and more, so that no tremor keeps it awake. */
const CALMING_SECONDS = 2
/** And after this long it is at rest, whatever still creeps. */
const LONGEST_CALM = 5
const PUSH_RADIUS = 0.16

const point = new Vector3()
const change = new Vector3()

/** A particle that the pointer holds. */
export interface Grip {
  offset: number
  readonly target: Vector3
}

/** Position-based dynamics in fixed steps. It runs in the cloth's own space, where the pins stand still. */
export class ClothSimulation {
  readonly particles: Particles
  grip: Grip | undefined = undefined
  isAtRest = false
  private links!: Links
  private readonly forces: Forces
  private readonly contacts: SelfContacts
  /** The positions when it was last checked for rest. */
  private readonly checked: Float64Array
  private steps = 0
  private undisturbedSteps = 0
  /** Time that is owed, but is less than a step. */
  private spareSeconds = 0

  constructor(
    [columns, rows]: Pair,
    public layout: ClothLayout,
    readonly surroundings: Surroundings,
    readonly obstacles: Obstacles,
  ) {
    this.particles = new Particles(columns, rows)
    this.forces = new Forces(this.particles)
    this.contacts = new SelfContacts(this.particles)
    this.checked = new Float64Array(3 * this.particles.count)
    this.link()
  }

  /** It goes on from its present pose. */
  setLayout(layout: ClothLayout): void {
    const { width, height, pin, hasWall, stiffness } = this.layout
    const isResized = Math.abs(layout.width / width - 1) + Math.abs(layout.height / height - 1) > 1e-9
    const isHeldAlike = String(layout.pin) === String(pin) && layout.hasWall === hasWall
    if (!isResized && layout.stiffness === stiffness && isHeldAlike) return
    this.layout = layout
    this.link()
    this.wake()
  }

  /** Starts anew, almost flat. `phase`, from 0 to 1, sets one flag apart from the next. */
  restart(phase: number): void {
    const { positions, previous, rest, isGathered } = this.particles
    this.particles.flatten()
    // A perfectly flat sheet could not choose which way to fold. A gathered one has its folds already.
    const pleatDepth = isGathered ? 0 : 0.04
    for (let i = 0; i < this.particles.count; i++) {
      const pleat = Math.sin(17 * rest[3 * i] + 6 * rest[3 * i + 1])
      positions[3 * i + 2] = previous[3 * i + 2] = pleatDepth * pleat * this.links.pinDistances[i]
    }
    this.startPose(11 * phase)
  }

  /** Takes over from the same cloth on another grid. */
  continueFrom(source: ClothSimulation): void {
    this.particles.resample(source.particles)
    this.startPose(source.forces.travel)
    this.undisturbedSteps = Math.min(source.undisturbedSteps, CALMING_SECONDS / STEP_SECONDS)
  }

  restAt(positions: Float64Array): void {
    this.particles.positions.set(positions)
    this.particles.previous.set(positions)
    this.startPose(0)
    this.isAtRest = true
  }

  /** Takes steps that cost the flag's clock no time. */
  run(steps: number): void {
    for (let i = 0; i < steps && !this.isAtRest; i++) this.step(0)
    this.particles.holdPins()
  }

  wake(): void {
    this.isAtRest = false
    this.undisturbedSteps = 0
  }

  advance(seconds: number): void {
    this.spareSeconds += Math.min(seconds, LONGEST_FRAME)
    // The margin keeps rounding from moving a step into the next frame.
    while (this.spareSeconds > 0.999 * STEP_SECONDS && !this.isAtRest) {
      this.spareSeconds -= STEP_SECONDS
      this.step(this.spareSeconds)
    }
    if (this.isAtRest) this.spareSeconds = 0
  }

  /** Adds a velocity to the cloth around a point of the flat sheet. */
  push(x: number, y: number, velocity: Vector3): void {
    const { rest } = this.particles
    change.copy(velocity).clampLength(0, MAX_SPEED).multiplyScalar(STEP_SECONDS)
    for (let at = 0; at < rest.length; at += 3) {
      const distanceSq = (rest[at] - x) ** 2 + (rest[at + 1] - y) ** 2
      this.particles.kick(at, change, Math.exp(-distanceSq / PUSH_RADIUS ** 2))
    }
    this.limitSpeeds(1)
    this.wake()
  }

  /** The cloth keeps its motion in the world while its carrier's changes by this much. */
  resist(velocityChange: Vector3, angularChange: Vector3): void {
    const { positions } = this.particles
    for (let at = 0; at < positions.length; at += 3) {
      change.crossVectors(angularChange, point.fromArray(positions, at)).add(velocityChange)
      this.particles.kick(at, change, -STEP_SECONDS)
    }
    this.wake()
  }

  private link(): void {
    const { particles } = this
    const { width, height, pin, isGathered, hasWall, stiffness } = this.layout
    particles.setSize(width, height)
    particles.pins = findPins(pin, particles)
    particles.isGathered = isGathered
    particles.hasWall = hasWall
    this.links = new Links(particles, stiffness)
  }

  private startPose(travel: number): void {
    this.forces.travel = travel
    this.steps = this.spareSeconds = 0
    this.checked.set(this.particles.positions)
    this.contacts.reset()
    this.wake()
  }

  private step(secondsAgo: number): void {
    const { particles, links, contacts, grip } = this
    const { positions, previous } = particles
    const { accelerations } = this.forces
    if (this.steps % STEPS_PER_SEARCH === 0) contacts.search()
    if (this.steps++ % STEPS_PER_UPDATE === 0) this.updateForces(secondsAgo)

    for (let i = 0; i < positions.length; i++) {
      const position = positions[i]
      positions[i] = 2 * position - previous[i] + accelerations[i] * (STEP_SECONDS * STEP_SECONDS)
      previous[i] = position
    }
    if (grip) {
      change.copy(grip.target).sub(point.fromArray(previous, grip.offset))
      point.add(change.clampLength(0, MAX_SPEED * STEP_SECONDS)).toArray(positions, grip.offset)
    }
    particles.holdPins()
    links.solve()
    if (this.steps % STEPS_PER_CONTACT === 0) {
      const seconds = STEPS_PER_CONTACT * STEP_SECONDS
      contacts.solve()
      this.obstacles.solve(particles, links.pinDistances, seconds / (seconds + Math.max(0, secondsAgo)))
      particles.holdPins()
      links.solveTethers()
    }
    this.checkRest()
  }

  private updateForces(secondsAgo: number): void {
    const { forces, surroundings } = this
    const calming = Math.max(0, this.undisturbedSteps * STEP_SECONDS - CALMING_SECONDS)
    this.limitSpeeds(Math.max(0, 1 - 0.2 * calming))
    forces.update(
      surroundings,
      surroundings.getWindStrength(secondsAgo),
      STEP_SECONDS,
      STEPS_PER_UPDATE * STEP_SECONDS,
    )
    if (forces.airSpeed > 1e-3 || this.grip) this.undisturbedSteps = 0
  }

  /** Scales every velocity by `share`, and caps it. */
  private limitSpeeds(share: number): void {
    const { positions, previous } = this.particles
    const limit = MAX_SPEED * STEP_SECONDS
    for (let i = 0; i < positions.length; i++) {
      const move = share * (positions[i] - previous[i])
      previous[i] = positions[i] - (move > limit ? limit : move < -limit ? -limit : move)
    }
  }

  private checkRest(): void {
    if (++this.undisturbedSteps % (REST_SECONDS / STEP_SECONDS) !== 0) return
    const { positions, previous } = this.particles
    let farthest = 0
    for (let i = 0; i < positions.length; i++)
      farthest = Math.max(farthest, Math.abs(positions[i] - this.checked[i]))
    this.checked.set(positions)
    this.isAtRest = farthest < REST_DISTANCE || this.undisturbedSteps * STEP_SECONDS >= LONGEST_CALM
    if (this.isAtRest) previous.set(positions)
  }
}
