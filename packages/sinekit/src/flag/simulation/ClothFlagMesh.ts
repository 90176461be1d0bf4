import {
  Matrix3,
  Vector2,
  Vector3,
  type Camera,
  type Object3D,
  type Vector2Like,
  type Vector3Like,
} from 'three'
import type { SurfaceShader } from '../../materials/RendererAdapter.js'
import { type AnyRenderer, renderCountOf } from '../../materials/renderers.js'
import type { Frame } from '../../time/Frame.js'
import { defineOptionProperties } from '../../options/OptionStore.js'
import type { Pair } from '../../options/optionTypes.js'
import { flagOptionReaders } from '../FlagState.js'
import type { FlagPin } from '../flagOptions.js'
import { DEFAULT_WIND } from '../wind/horizontalSpace.js'
import { createFlagVertexGlsl } from '../pose/flagVertex.glsl.js'
import { pinOf } from '../pose/setPose.js'
import { particlesGlsl } from '../shapes/particles/particles.glsl.js'
import { ParticleUniforms } from '../shapes/particles/ParticleUniforms.js'
import { SingleFlagMesh } from '../SingleFlagMesh.js'
import { createFlagGlsl } from '../WavingFlag.glsl.js'
import { ClothConditions } from './ClothConditions.js'
import { isPinnedAcross } from './clothLayout.js'
import { clothSchema, type ClothFlagOptions, type ClothProperties, type ClothValues } from './clothOptions.js'
import { ClothPointer, type PointerHit } from './ClothPointer.js'
import { SimulatedCloth } from './SimulatedCloth.js'
import type { ClothSimulation } from './ClothSimulation.js'
import { ClothSurroundings } from './ClothSurroundings.js'

const clothFlagGlsl = /* @__PURE__ */ createFlagGlsl(
  'ClothFlag',
  /* @__PURE__ */ createFlagVertexGlsl(particlesGlsl),
)

/** Cells that are drawn for each one that is simulated. */
const DRAWN_CELLS = 3
const MAX_DRAWN_CELLS = 192

const gridSegments = new Vector2()
const pushVelocity = new Vector3()
const worldToCloth = new Matrix3()

// The class's option properties, which `defineOptionProperties` makes.
export interface ClothFlagMesh extends ClothProperties {}

/** A flag of simulated cloth. */
export class ClothFlagMesh extends SingleFlagMesh<ClothFlagOptions, ClothValues, ParticleUniforms> {
  /** With `interactive`, called as a drag starts and ends, for example to hold camera controls still. */
  onDragChange?: (isDragging: boolean) => void
  /** The element that gets the pointer's events, if not the canvas. */
  eventSource?: HTMLElement
  /** The camera that the pointer looks through, if not the last one to draw the cloth. */
  eventCamera?: Camera
  /** Decides whether the pointer reaches the cloth, as something may stand in front. Left out, it always does. */
  onPointerHit?: (hit: PointerHit) => void
  private readonly surroundings = new ClothSurroundings(this, this.state, this.options)
  private readonly cloth = new SimulatedCloth(this.state.uniforms, this.surroundings)
  private pointer: ClothPointer | undefined = undefined
  private readonly conditions = new ClothConditions()
  /** The renderer's count of renders at the last update, unless the cloth has been drawn since. */
  private undrawnSince: number | undefined = undefined
  private isOutOfView = false

  constructor(options: ClothFlagOptions = {}, shader: SurfaceShader = clothFlagGlsl) {
    super(clothSchema, new ParticleUniforms(), shader)
    this.set(options)
  }

  /** Adds a world velocity to the cloth around `uv`, which is (0, 0) at its bottom left. */
  push(uv: Vector2Like, velocity: Vector3Like): this {
    const sum = uv?.x + uv?.y + velocity?.x + velocity?.y + velocity?.z
    if (!Number.isFinite(sum)) {
      this.options.complain(
        'push',
        new RangeError('ClothFlag: push needs a finite Vector2 and a finite Vector3.'),
      )
      return this
    }
    const simulation = this.getLiveSimulation()
    pushVelocity.copy(velocity).applyMatrix3(worldToCloth.setFromMatrix4(this.surroundings.worldToCloth))
    if (simulation && Number.isFinite(pushVelocity.lengthSq())) {
      simulation.push(uv.x * simulation.particles.width, uv.y * simulation.particles.height, pushVelocity)
      this.onInvalidate?.()
    }
    return this
  }

  /** Settles it anew in the next frame, as after a respawn. */
  reset(): this {
    this.cloth.needsSettling = true
    this.onInvalidate?.()
    return this
  }

  override dispose(): void {
    this.pointer?.dispose()
    this.pointer = undefined
    this.cloth.dispose()
    super.dispose()
  }

  protected override move(frame: Frame): boolean {
    super.move(frame)
    this.followInteractive(frame.renderer)
    this.isOutOfView = this.undrawnSince !== undefined && this.undrawnSince !== renderCountOf(frame.renderer)
    if (!this.isOutOfView) this.undrawnSince = renderCountOf(frame.renderer)
    return (this.simulate() && this.state.clock.keepRunning()) || this.cloth.owedSeconds > 0
  }

  protected override feelsScale(): boolean {
    return true
  }

  protected override syncShape(): void {
    const { widthSpan, heightSpan, stretch, hasWall } = this.state.uniforms
    const { segments, stiffness } = this.options.values
    const length = Math.max(widthSpan * stretch.x, heightSpan * stretch.y)
    const [width, height] = [(widthSpan * stretch.x) / length, (heightSpan * stretch.y) / length]
    if (!(width > 1e-6 && height > 1e-6 && length > 0)) return
    const pin = this.getPin()
    this.surroundings.isPinnedAcross = isPinnedAcross(pin)
    this.cloth.setLayout(
      { width, height, pin, isGathered: pin === 'top', hasWall: hasWall === 1, stiffness },
      segments,
    )
  }

  protected override getGridSegments(): Vector2 {
    const { columns, rows } = this.cloth.simulation?.particles ?? { columns: 1, rows: 1 }
    return gridSegments.set(columns, rows).multiplyScalar(DRAWN_CELLS).clampScalar(1, MAX_DRAWN_CELLS)
  }

  protected override beforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void {
    super.beforeDraw(renderer, camera, object)
    if (camera === (this.eventCamera ?? camera)) this.pointer?.view.followDraw(renderer, camera, object)
    this.undrawnSince = undefined
    if (this.isOutOfView) this.onInvalidate?.()
    this.isOutOfView = false
  }

  /** A pole insists on its own edge, but leaves points as they are. */
  private getPin(): FlagPin | readonly Pair[] {
    const { values } = this.options
    return typeof values.pin === 'object' ? values.pin : pinOf(values, this.state.holding)
  }

  /** Returns true while the cloth is moving. */
  private simulate(): boolean {
    const { cloth, surroundings } = this
    const { step, isStill, phase } = this.state.clock
    const isHeld = isStill || this.isOutOfView
    this.updateWorldMatrix(true, false)
    this.sync()
    const secondsToAnswer = this.followConditions()
    const { simulation } = cloth
    cloth.owedSeconds =
      isStill && simulation && !this.surface.hidden ? cloth.owedSeconds + secondsToAnswer : 0
    cloth.needsSettling ||= cloth.owedSeconds === Infinity
    const isBehind = cloth.needsSettling || cloth.owedSeconds > 0
    if (isBehind || isHeld || this.surface.hidden) surroundings.forgetPlace()
    if (!simulation || this.surface.hidden || (isHeld && !isBehind)) return false
    if (!surroundings.update(step)) {
      cloth.needsSettling ||= isBehind
      cloth.owedSeconds = 0
      return false
    }

    if (cloth.needsSettling || surroundings.obstacles.hasBuried(simulation.particles)) cloth.settle(phase)
    else if (isBehind) cloth.catchUp(secondsToAnswer > 0, phase)
    else this.moveOn(simulation, step)
    return !isHeld && (!simulation.isAtRest || surroundings.isCarried)
  }

  private moveOn(simulation: ClothSimulation, seconds: number): void {
    const { velocityChange, angularChange, isDisturbing } = this.surroundings
    if (isDisturbing) simulation.wake()
    if (velocityChange.lengthSq() + angularChange.lengthSq() > 1e-12)
      simulation.resist(velocityChange, angularChange)
    if (simulation.isAtRest) return
    simulation.advance(seconds)
    this.cloth.show(!simulation.isAtRest)
  }

  /** Returns the seconds that cloth needs to answer the change. Gusts do not count, as they differ from place to place. */
  private followConditions(): number {
    const { wind, weight, stiffness, colliders } = this.options.values
    const { clock, holding, uniforms } = this.state
    const { mount, gravity } = holding
    const direction = this.pole?.options.values.direction ?? clock.weather?.direction ?? NaN
    const strength = wind ?? clock.weather?.strength ?? NaN
    const hoistHeight = this.pole?.hoistHeight ?? NaN
    const length = Math.max(uniforms.widthSpan, uniforms.heightSpan)
    return this.conditions.follow(
      [strength, direction / Math.PI, Math.log10(weight), stiffness, hoistHeight / length],
      [gravity, mount, uniforms.hasWall, colliders.length],
    )
  }

  private getLiveSimulation(): ClothSimulation | undefined {
    const { needsSettling, simulation } = this.cloth
    return needsSettling || this.state.clock.paused || this.surface.hidden ? undefined : simulation
  }

  private followInteractive({ domElement }: AnyRenderer): void {
    const canvas =
      this.options.values.interactive && 'style' in domElement ? (domElement as HTMLElement) : undefined
    const source = canvas && (this.eventSource ?? canvas)
    if (canvas === this.pointer?.canvas && source === this.pointer?.source) return
    this.pointer?.dispose()
    this.pointer = canvas && source && this.createPointer(canvas, source)
  }

  private createPointer(canvas: HTMLElement, source: HTMLElement): ClothPointer {
    return new ClothPointer(canvas, source, {
      clothToWorld: this.surroundings.clothToWorld,
      worldToCloth: this.surroundings.worldToCloth,
      getSimulation: () => (this.visible && !this.isOutOfView ? this.getLiveSimulation() : undefined),
      onHit: (hit) => (this.onPointerHit ? this.onPointerHit(hit) : hit.accept()),
      onTouch: () => this.onInvalidate?.(),
      onDragChange: (isDragging) => this.onDragChange?.(isDragging),
    })
  }

  static {
    defineOptionProperties(this.prototype, clothSchema, {
      ...flagOptionReaders,
      pin(flag) {
        flag.sync()
        return flag.getPin()
      },
      wind: (flag) => flag.options.values.wind ?? flag.weather?.strength ?? DEFAULT_WIND,
      segments(flag) {
        flag.sync()
        const { columns, rows } = flag.cloth.simulation?.particles ?? { columns: 24, rows: 16 }
        return flag.options.values.segments ?? [columns, rows]
      },
    })
  }
}
