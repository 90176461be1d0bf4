import { Matrix4, Plane, Vector3, type Object3D } from 'three'
import type { FlagState } from '../FlagState.js'
import { windDefaults } from '../wind/gusts.js'
import { halyardOf, type Halyard } from '../pole/Halyard.js'
import { MAST_RADIUS } from '../pole/hoist.js'
import type { Collider } from './clothOptions.js'
import type { Surroundings } from './Forces.js'
import { Obstacles } from './Obstacles.js'

/** Cloth feels no more of its carrier's motion than this, in its own lengths and in radians a second. */
const MAX_SPEED = 8
const MAX_TURN_RATE = 10
/** A move or a turn that is this much greater than the last frame's is a teleport. */
const TELEPORT = { lengths: 1.5, radians: 0.8 }
/** A banner feels this share of the wind, or it would fly level and could not be read. */
const BANNER_WIND = 0.35
/** A wind along its top edge would fold it over, so it feels these shares of that, along the edge and on its face. */
const EDGEWISE_WIND = { along: 0.1, onFace: 0.55 }
/** It swings to its back only if this share of the wind blows that way, so that a wind along the edge has one side. */
const LEAST_BACKWIND = 0.1

const clothToMesh = new Matrix4()
const matrix = new Matrix4()
const scale = new Vector3()
const move = new Vector3()
const turn = new Vector3()
const direction = new Vector3()
const topEdge = new Vector3()
const face = new Vector3()
const onMast = new Vector3()
const floor = new Plane()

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
  private readonly lastMeshToWorld = new Matrix4()
  private readonly lastMove = new Vector3()
  private hasPlace = false

  constructor(
    private readonly mesh: Object3D,
    private readonly state: FlagState,
  ) {}

  getWindLevel(secondsAgo: number): number {
    return this.state.motion.getWindLevel(this.state.wind.place, secondsAgo) ?? windDefaults.strength
  }

  /** Whatever way the carrier has gone since the last `update` is not felt. */
  forgetPlace(): void {
    this.hasPlace = false
  }

  /** Returns false if the mesh has no usable place in the world, as with a scale of 0. */
  update(seconds: number, colliders: readonly Collider[]): boolean {
    const { mesh, obstacles, worldToCloth } = this
    mesh.updateWorldMatrix(true, false)
    this.clothToWorld.multiplyMatrices(mesh.matrixWorld, this.getClothToMesh())
    const volume =
      this.clothToWorld.determinant() * worldToCloth.copy(this.clothToWorld).invert().determinant()
    if (!(Math.abs(volume - 1) < 0.01)) return (this.hasPlace = false)

    const halyard = halyardOf(mesh)
    this.state.wind.followHolder()
    this.isDisturbing = this.getWindLevel(0) > 0
    this.followCarrier(seconds)
    this.findDirections(halyard)
    obstacles.start()
    this.findPole(halyard)
    for (let i = 0; i < colliders.length; i++) obstacles.add(colliders[i], worldToCloth)
    obstacles.finish()
    this.isDisturbing ||= obstacles.hasChanged
    return true
  }

  private getClothToMesh(): Matrix4 {
    const { widthSpan, heightSpan, originUv, clothAxes } = this.state.uniforms
    const length = Math.max(widthSpan, heightSpan)
    matrix.makeScale(length, length, length).setPosition(-originUv.x * widthSpan, -originUv.y * heightSpan, 0)
    return clothToMesh.setFromMatrix3(clothAxes).multiply(matrix)
  }

  private followCarrier(seconds: number): void {
    const { velocity, angularVelocity, lastMeshToWorld, mesh } = this
    this.velocityChange.setScalar(0)
    this.angularChange.setScalar(0)
    if (this.hasPlace && !(seconds > 0)) return

    move.setScalar(0)
    turn.setScalar(0)
    let isTeleport = false
    if (this.hasPlace && !lastMeshToWorld.equals(mesh.matrixWorld)) {
      // From the cloth's space of the last frame to its space now.
      const { elements: e } = matrix
        .multiplyMatrices(this.worldToCloth, lastMeshToWorld)
        .multiply(clothToMesh)
      move.setFromMatrixPosition(matrix).negate()
      turn.set(e[9] - e[6], e[2] - e[8], e[4] - e[1]).multiplyScalar(0.5)
      const cosine = ((e[0] + e[5] + e[10]) / scale.setFromMatrixColumn(matrix, 0).length() - 1) / 2
      isTeleport = move.distanceTo(this.lastMove) > TELEPORT.lengths || cosine < Math.cos(TELEPORT.radians)
    }
    lastMeshToWorld.copy(mesh.matrixWorld)
    this.lastMove.copy(move)
    if (!this.hasPlace) {
      this.hasPlace = true
      return
    }
    if (isTeleport) return

    move.divideScalar(seconds).clampLength(0, MAX_SPEED)
    turn.divideScalar(seconds).clampLength(0, MAX_TURN_RATE)
    this.velocityChange.subVectors(move, velocity)
    this.angularChange.subVectors(turn, angularVelocity)
    velocity.copy(move)
    angularVelocity.copy(turn)
    this.isDisturbing ||= move.lengthSq() + turn.lengthSq() > 1e-10
  }

  private findDirections(halyard: Halyard | undefined): void {
    const { down, downwind, worldToCloth } = this
    const pole = halyard?.parent
    direction.copy((pole ?? this.mesh).up).negate()
    if (pole && this.state.wind.gravity === 'local')
      direction.set(0, -1, 0).transformDirection(pole.matrixWorld)
    direction.transformDirection(worldToCloth)
    this.isDisturbing ||= direction.distanceToSquared(down) > 1e-10
    down.copy(direction)

    const angle = this.state.wind.direction
    const { outward } = this.state.uniforms
    if (angle !== undefined)
      downwind.set(Math.cos(angle), 0, -Math.sin(angle)).transformDirection(worldToCloth)
    // With no direction it blows away from a side pin, and toward the front of a banner.
    else downwind.set(outward.x, 0, outward.x === 0 ? 1 : 0)
    downwind.projectOnPlane(down).normalize()
    if (this.isPinnedAcross) this.turnWindToFace()
    if (outward.y < 0) downwind.multiplyScalar(BANNER_WIND)
  }

  private turnWindToFace(): void {
    const { down, downwind } = this
    // Both shrink to nothing as the edge is turned upright, where the cloth flies as a flag does.
    topEdge.set(1, 0, 0).projectOnPlane(down)
    face.crossVectors(down, topEdge)
    const edgewise = downwind.dot(topEdge)
    const side = downwind.dot(face) < -LEAST_BACKWIND ? -1 : 1
    downwind
      .addScaledVector(topEdge, (EDGEWISE_WIND.along - 1) * edgewise)
      .addScaledVector(face, side * EDGEWISE_WIND.onFace * edgewise ** 2)
  }

  private findPole(halyard: Halyard | undefined): void {
    const { obstacles } = this
    obstacles.mastRadius = 0
    if (!halyard?.parent) return
    matrix.multiplyMatrices(this.worldToCloth, halyard.parent.matrixWorld)
    obstacles.mast.start.setScalar(0)
    obstacles.mast.end.set(0, halyard.mastHeight * 1.03, 0)
    obstacles.mast.applyMatrix4(matrix)
    obstacles.mastRadius = MAST_RADIUS * halyard.mastHeight * matrix.getMaxScaleOnAxis()
    obstacles.mastFront.setScalar(0)
    if (this.state.mount === 'crossbar') {
      // From the mast toward the cloth's own origin, which is the middle of the bar unless the user has moved it.
      direction.setFromMatrixPosition(this.mesh.matrixWorld).applyMatrix4(this.worldToCloth)
      obstacles.mast.closestPointToPoint(direction, false, onMast)
      obstacles.mastFront.subVectors(direction, onMast).normalize()
    }
    obstacles.add(floor.setComponents(0, 1, 0, 0), matrix)
  }
}
