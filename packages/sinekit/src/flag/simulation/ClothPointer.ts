import { Plane, Ray, Raycaster, Vector2, Vector3, type Matrix4 } from 'three'
import { Users } from '../../Users.js'
import type { ClothSimulation } from './ClothSimulation.js'
import { PointerView } from './PointerView.js'

/** The share of the pointer's velocity that brushed cloth takes in a second. */
const BRUSH_RATE = 14
/** A hand also presses into cloth, by this share of its speed. Taut cloth would hardly show a stroke otherwise. */
const PRESS = 0.6

const raycaster = new Raycaster()
const ray = new Ray()
const ndc = new Vector2()
const point = new Vector3()
const stroke = new Vector3()

/** The pointer has met the cloth. It is felt once `accept` is called, which may be later in the same event. */
export interface PointerHit {
  event: PointerEvent
  /** From the camera, in world units. No part of the cloth that is under the pointer is nearer. */
  distance: number
  accept(): void
}

export interface PointerHost {
  readonly clothToWorld: Matrix4
  readonly worldToCloth: Matrix4
  /** Absent while the cloth is paused, hidden or out of view. */
  getSimulation(): ClothSimulation | undefined
  onHit(hit: PointerHit): void
  onTouch(): void
  onDragChange(isDragging: boolean): void
}

/** The pointers that want each element's sideways touches. */
const touchUsers = new WeakMap<HTMLElement, Users>()
const PAGE_GESTURES = 'pan-y pinch-zoom'

/** A browser cancels a touch as soon as it may pan. Only vertical pans are allowed, so that the page still scrolls. */
function takeSidewaysTouches(element: HTMLElement, user: ClothPointer): void {
  const { style } = element
  // fiber also listens on a document or a window.
  if (!style) return
  const restore = (): void => {
    if (style.touchAction === PAGE_GESTURES) style.touchAction = ''
  }
  touchUsers.set(element, (touchUsers.get(element) ?? new Users(restore)).add(user))
  style.touchAction ||= PAGE_GESTURES
}

/** Lets mouse and touch brush and drag a cloth. */
export class ClothPointer {
  readonly view = new PointerView()
  private readonly removers: (() => void)[] = []
  /** The plane, facing the camera, in which a dragged particle follows the pointer. */
  private readonly dragPlane = new Plane()
  private readonly lastRay = new Ray()
  private lastMoveTime = -Infinity
  /** How far along `ray` the cloth begins, as the last `pick` found it. */
  private front = 0
  private drag: { pointerId: number; simulation: ClothSimulation } | undefined = undefined

  /** @param source The element that gets the canvas's events. */
  constructor(
    readonly canvas: HTMLElement,
    readonly source: HTMLElement,
    private readonly host: PointerHost,
  ) {
    this.listen(source, 'pointerdown', (event) => this.grab(event))
    this.listen(source, 'pointermove', (event) => this.brush(event))
    // A drag goes on outside the canvas.
    const page = canvas.ownerDocument
    this.listen(page, 'pointermove', (event) => this.pull(event))
    this.listen(page, 'pointerup', (event) => this.release(event.pointerId))
    this.listen(page, 'pointercancel', (event) => this.release(event.pointerId))
    // With an `eventSource`, touches pass the canvas by.
    for (const element of [canvas, source]) takeSidewaysTouches(element, this)
  }

  dispose(): void {
    this.release(this.drag?.pointerId)
    for (const remove of this.removers) remove()
    for (const element of [this.canvas, this.source]) touchUsers.get(element)?.delete(this)
  }

  /** Capturing runs a listener before any camera controls hear of the event. A worker's stand-in canvas takes no `signal`. */
  private listen(target: EventTarget, type: string, listener: (event: PointerEvent) => void): void {
    target.addEventListener(type, listener as EventListener, true)
    this.removers.push(() => target.removeEventListener(type, listener as EventListener, true))
  }

  /** Sets `ndc` to the pointer's place, and `ray` to its ray in the simulation's space. */
  private aim(event: PointerEvent): boolean {
    const { view } = this
    if (!view.camera) return false
    raycaster.setFromCamera(view.getPointer(event, this.canvas, ndc), view.camera)
    ray.copy(raycaster.ray).applyMatrix4(this.host.worldToCloth)
    return Number.isFinite(ray.origin.lengthSq() + ray.direction.lengthSq())
  }

  /** The offset of the foremost particle under `ray`, or −1. */
  private pick({ particles }: ClothSimulation): number {
    // Cloth that reaches past the edge of its view is not seen there.
    if (Math.abs(ndc.x) > 1 || Math.abs(ndc.y) > 1) return -1
    const { positions, width, height, columns, rows } = particles
    const reachSq = (width / columns) ** 2 + (height / rows) ** 2
    let picked = -1
    let nearest = Infinity
    this.front = Infinity
    for (let offset = 0; offset < positions.length; offset += 3) {
      const missSq = ray.distanceSqToPoint(point.fromArray(positions, offset))
      if (missSq > reachSq) continue
      const depth = point.distanceTo(ray.origin)
      this.front = Math.min(this.front, depth - Math.sqrt(reachSq))
      const distance = depth + 4 * Math.sqrt(missSq)
      if (distance > nearest) continue
      picked = offset
      nearest = distance
    }
    return picked
  }

  /** Call after a `pick` that found the cloth. */
  private offer(event: PointerEvent, touch: () => void): void {
    const { host } = this
    const distance = ray
      .at(this.front, point)
      .applyMatrix4(host.clothToWorld)
      .distanceTo(raycaster.ray.origin)
    host.onHit({
      event,
      distance,
      accept() {
        touch()
        host.onTouch()
      },
    })
  }

  private grab(event: PointerEvent): void {
    const simulation = this.host.getSimulation()
    if (this.drag || event.button !== 0 || !simulation || !this.aim(event)) return
    const offset = this.pick(simulation)
    if (offset < 0) return
    const target = new Vector3().fromArray(simulation.particles.positions, offset)
    this.dragPlane.setFromNormalAndCoplanarPoint(ray.direction, target)
    this.offer(event, () => {
      simulation.grip = { offset, target }
      simulation.wake()
      this.drag = { pointerId: event.pointerId, simulation }
      this.host.onDragChange(true)
    })
  }

  private pull(event: PointerEvent): void {
    const grip = this.drag?.pointerId === event.pointerId ? this.drag.simulation.grip : undefined
    if (grip && this.aim(event)) ray.intersectPlane(this.dragPlane, grip.target)
  }

  private release(pointerId: number | undefined): void {
    if (!this.drag || this.drag.pointerId !== pointerId) return
    this.drag.simulation.grip = undefined
    this.drag = undefined
    this.host.onDragChange(false)
  }

  private brush(event: PointerEvent): void {
    const simulation = this.host.getSimulation()
    if (this.drag || !simulation || !this.aim(event)) return
    const now = event.timeStamp ?? performance.now()
    const isStroke = now - this.lastMoveTime < 250
    const offset = isStroke ? this.pick(simulation) : -1
    if (offset >= 0) {
      const { positions, rest } = simulation.particles
      const depth = point.fromArray(positions, offset).distanceTo(ray.origin)
      // A stroke's pushes add up by its length, however often events come.
      ray.at(depth, stroke).sub(this.lastRay.at(depth, point)).multiplyScalar(BRUSH_RATE)
      const velocity = stroke.clone().addScaledVector(ray.direction, PRESS * stroke.length())
      this.offer(event, () => simulation.push(rest[offset], rest[offset + 1], velocity))
    }
    this.lastRay.copy(ray)
    this.lastMoveTime = now
  }
}
