import { Matrix3, Matrix4, Plane, Vector3, type Object3D } from 'three'
import type { OptionSource } from '../../options/OptionStore.js'
import { unwrapRef } from '../../options/optionTypes.js'
import type { FlagState } from '../FlagState.js'
import { poleOf, type Pole } from '../pole/Pole.js'
import { MAST_RADIUS } from '../pole/hoist.js'
import { Carrier } from '../wind/Carrier.js'
import { windSideOf } from '../wind/hang.js'
import { DEFAULT_WIND, getDownwind, getWorldToHorizontal } from '../wind/horizontalSpace.js'
import { getSimulationScale } from './clothLayout.js'
import type { ClothValues } from './clothOptions.js'
import { colliders, isCollider, type ColliderEntry } from './colliders.js'
import type { Surroundings } from './Forces.js'
import { Obstacles } from './Obstacles.js'

const scale = new Vector3()
const before = new Vector3()
const after = new Vector3()

/** Tells an object's growth from its motion: a group that is scaled up moves its children, but does not throw them. */
class Growth {
  /** How far changes of its ancestors' scales have moved it in the world, in all. */
  readonly offset = new Vector3()
  private readonly scales = new WeakMap<Object3D, Vector3>()

  /** Its matrices must be up to date, with no scale of 0. */
  update(object: Object3D): void {
    before.setFromMatrixPosition(object.matrix)
    after.copy(before)
    for (let node = object.parent; node; node = node.parent) {
      scale.setFromMatrixScale(node.matrix)
      const lastScale = this.scales.get(node) ?? scale.clone()
      before.multiply(lastScale.divide(scale)).applyMatrix4(node.matrix)
      after.applyMatrix4(node.matrix)
      this.scales.set(node, lastScale.copy(scale))
    }
    if (Number.isFinite(after.sub(before).lengthSq())) this.offset.add(after)
  }
}

/** Cloth feels no more of its carrier's motion than this, in its own lengths and in radians a second. */
const MAX_SPEED = 8
const MAX_TURN_RATE = 10
/** A velocity that changes in one move by this many of its lengths a second is a teleport. */
const TELEPORT_SPEED = 4 * MAX_SPEED
/** A banner feels this share of the wind, or it would fly level and could not be read. */
const BANNER_WIND = 0.35
/** A wind along its top edge would fold it over, so it feels these shares of that, along the edge and on its face. */
const EDGEWISE_WIND = { along: 0.1, onFace: 0.55 }

const clothToMesh = new Matrix4()
const matrix = new Matrix4()
const clothToHorizontal = new Matrix4()
const horizontalToCloth = new Matrix4()
const linear = new Matrix3()
const move = new Vector3()
const turn = new Vector3()
const direction = new Vector3()
const topEdge = new Vector3()
const face = new Vector3()
const onMast = new Vector3()
const floor = new Plane()
const wall = new Plane(new Vector3(0, 0, 1), 0)

/** Brings gravity, the wind, the carrier's motion and the obstacles from the world into a simulation's space. */
export class ClothSurroundings implements Surroundings {
  readonly down = new Vector3(0, -1, 0)
  readonly downwind = new Vector3(1, 0, 0)
  readonly velocity = new Vector3()
  readonly angularVelocity = new Vector3()
  /** By how much those two changed in the last `update`. */
  readonly velocityChange = new Vector3()
  readonly angularChange = new Vector3()
  readonly obstacles = new Obstacles()
  readonly clothToWorld = new Matrix4()
  readonly worldToCloth = new Matrix4()
  /** Whether the last `update` found anything that would move cloth at rest. */
  isDisturbing = false
  /** Whether the pins lie in a row across the cloth, as a banner's do. */
  isPinnedAcross = false
  private readonly carrier = new Carrier()
  private readonly growth = new Growth()
  /** Where in horizontal space it feels the gusts. */
  private readonly place = new Vector3()
  private hasPlace = false

  constructor(
    private readonly mesh: Object3D,
    private readonly state: FlagState,
    private readonly options: OptionSource<ClothValues>,
  ) {}

  get weight(): number {
    return this.options.values.weight
  }

  get isCalm(): boolean {
    return this.getWindStrength(0) === 0 && this.velocity.lengthSq() + this.angularVelocity.lengthSq() < 1e-10
  }

  /** Whether the carrier moves, or may be about to. Only further frames can tell that it has stopped. */
  get isCarried(): boolean {
    return this.carrier.isMoving
  }

  getWindStrength(secondsAgo: number): number {
    return this.state.getWindStrength(this.place, secondsAgo) ?? DEFAULT_WIND
  }

  /** Whatever way the carrier and the colliders have gone since the last `update` is not felt. */
  forgetPlace(): void {
    this.hasPlace = false
  }

  /** The mesh's world matrix must be up to date. Returns false if that is of no use, as with a scale of 0. */
  update(seconds: number): boolean {
    const { mesh, obstacles, worldToCloth } = this
    const { colliders } = this.options.values
    this.clothToWorld.multiplyMatrices(mesh.matrixWorld, this.getClothToMesh())
    const volume =
      this.clothToWorld.determinant() * worldToCloth.copy(this.clothToWorld).invert().determinant()
    if (!(Math.abs(volume - 1) < 0.01)) return (this.hasPlace = false)

    const pole = poleOf(mesh)
    const { up, matrixWorld } = pole ?? mesh
    this.place.setFromMatrixPosition(matrixWorld).applyMatrix4(getWorldToHorizontal(up, matrix))
    this.followCarrier(seconds)
    this.isDisturbing = !this.isCalm
    this.findDirections(pole)
    obstacles.start()
    this.findPole(pole)
    if (this.state.uniforms.hasWall) obstacles.add(wall, matrix.identity())
    for (let i = 0; i < colliders.length; i++) this.addCollider(colliders[i])
    obstacles.finish()
    if (!this.hasPlace) obstacles.skipSweeps()
    this.hasPlace = true
    this.isDisturbing ||= obstacles.hasChanged
    return true
  }

  private getClothToMesh(): Matrix4 {
    const { widthSpan, heightSpan, originUv, clothAxes } = this.state.uniforms
    getSimulationScale(this.state.uniforms, scale)
    matrix
      .makeScale(scale.x, scale.y, scale.z)
      .setPosition(-originUv.x * widthSpan, -originUv.y * heightSpan, 0)
    return clothToMesh.setFromMatrix3(clothAxes).multiply(matrix)
  }

  private followCarrier(seconds: number): void {
    const { carrier, growth, mesh, clothToWorld } = this
    const length = clothToWorld.getMaxScaleOnAxis()
    growth.update(mesh)
    matrix.copy(mesh.matrixWorld).setPosition(move.setFromMatrixPosition(mesh.matrixWorld).sub(growth.offset))
    if (this.hasPlace) carrier.update(matrix, seconds, TELEPORT_SPEED * length)
    else carrier.skipTo(matrix)

    // The carrier's velocity is that of the mesh's origin, and the simulation has another.
    move.setFromMatrixPosition(clothToWorld).sub(direction.setFromMatrixPosition(mesh.matrixWorld))
    move.crossVectors(carrier.angularVelocity, move).add(carrier.velocity)
    move.applyMatrix3(linear.setFromMatrix4(this.worldToCloth)).clampLength(0, MAX_SPEED)
    // A mirror reverses a turn.
    turn
      .copy(carrier.angularVelocity)
      .applyMatrix3(linear)
      .multiplyScalar(length * Math.sign(linear.determinant()))
    turn.clampLength(0, MAX_TURN_RATE)
    this.velocityChange.subVectors(move, this.velocity)
    this.angularChange.subVectors(turn, this.angularVelocity)
    this.velocity.copy(move)
    this.angularVelocity.copy(turn)
  }

  private findDirections(pole: Pole | undefined): void {
    const { down, downwind } = this
    const { gravity } = this.state.holding
    const angle = pole?.options.values.direction ?? this.state.clock.weather?.direction
    getWorldToHorizontal((pole ?? this.mesh).up, clothToHorizontal).multiply(this.clothToWorld)
    horizontalToCloth.copy(clothToHorizontal).invert()
    direction.set(0, -1, 0)
    if (gravity === 'world') direction.transformDirection(horizontalToCloth)
    else if (pole) direction.transformDirection(pole.matrixWorld).transformDirection(this.worldToCloth)
    this.isDisturbing ||= direction.distanceToSquared(down) > 1e-10
    down.copy(direction)

    const { outward } = this.state.uniforms
    if (angle !== undefined) getDownwind(angle, downwind).transformDirection(horizontalToCloth)
    // With no direction it blows away from a side pin, and toward the front of a banner.
    else downwind.set(outward.x, 0, outward.x === 0 ? 1 : 0)
    downwind.projectOnPlane(down).normalize()
    if (this.isPinnedAcross) this.turnWindToFace(windSideOf(clothToHorizontal, angle))
    if (outward.y < 0) downwind.multiplyScalar(BANNER_WIND)
  }

  private turnWindToFace(side: number): void {
    const { down, downwind } = this
    // Both shrink to nothing as the edge is turned upright, where the cloth flies as a flag does.
    topEdge.set(1, 0, 0).projectOnPlane(down)
    face.crossVectors(down, topEdge)
    const edgewise = downwind.dot(topEdge)
    downwind
      .addScaledVector(topEdge, (EDGEWISE_WIND.along - 1) * edgewise)
      .addScaledVector(face, side * EDGEWISE_WIND.onFace * edgewise ** 2)
  }

  private addCollider(entry: ColliderEntry): void {
    const collider = unwrapRef(entry)
    if (isCollider(collider)) this.obstacles.add(collider, this.worldToCloth)
    else if (collider) this.options.refuse('colliders', collider, colliders.allowed)
  }

  private findPole(pole: Pole | undefined): void {
    const { obstacles } = this
    obstacles.mastRadius = 0
    if (!pole) return
    matrix.multiplyMatrices(this.worldToCloth, pole.matrixWorld)
    obstacles.mast.start.setScalar(0)
    obstacles.mast.end.set(0, pole.mastHeight * 1.03, 0)
    obstacles.mast.applyMatrix4(matrix)
    obstacles.mastRadius = MAST_RADIUS * pole.mastHeight * matrix.getMaxScaleOnAxis()
    obstacles.mastFront.setScalar(0)
    if (this.state.holding.mount === 'crossbar') {
      // From the mast toward the cloth's own origin, which is the middle of the bar unless the user has moved it.
      direction.setFromMatrixPosition(this.mesh.matrixWorld).applyMatrix4(this.worldToCloth)
      obstacles.mast.closestPointToPoint(direction, false, onMast)
      obstacles.mastFront.subVectors(direction, onMast).normalize()
    }
    obstacles.add(floor.setComponents(0, 1, 0, 0), matrix)
  }
}
