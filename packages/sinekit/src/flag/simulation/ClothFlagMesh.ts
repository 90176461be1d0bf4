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
import type { Animated } from '../../time/Animated.js'
import type { Frame } from '../../time/Frame.js'
import { FrameTimer } from '../../time/FrameTimer.js'
import { defineOptionProperties } from '../../options/OptionStore.js'
import type { Pair } from '../../options/optionTypes.js'
import { flagOptionReaders } from '../FlagState.js'
import type { FlagPin } from '../flagOptions.js'
import { createFlagVertexGlsl } from '../pose/flagVertex.glsl.js'
import { windDefaults } from '../wind/gusts.js'
import { pinOf } from '../pose/setPose.js'
import { particlesGlsl } from '../shapes/particles/particles.glsl.js'
import { createParticleTexture, ParticleUniforms } from '../shapes/particles/ParticleUniforms.js'
import { SingleFlagMesh } from '../SingleFlagMesh.js'
import { createFlagGlsl } from '../WavingFlag.glsl.js'
import { chooseCells, findPins, isPinnedAcross } from './clothLayout.js'
import { clothSchema, type ClothFlagOptions, type ClothProperties, type ClothValues } from './clothOptions.js'
import { ClothPointer } from './ClothPointer.js'
import { ClothSimulation } from './ClothSimulation.js'
import { ClothSurroundings } from './ClothSurroundings.js'

const clothFlagGlsl = /* @__PURE__ */ createFlagGlsl(
  'ClothFlag',
  /* @__PURE__ */ createFlagVertexGlsl(particlesGlsl),
)

/** Cells that are drawn for each one that is simulated. */
const DRAWN_CELLS = 3
const MAX_DRAWN_CELLS = 192
/** An aspect that changes by more than this at once is no tween, and the cloth starts anew. */
const LARGEST_RESIZE = 0.1
/** So it does if a new pin must be pulled this far, as a share of the cloth's length, which would knot it. */
const LARGEST_PIN_GAP = 0.1
/** The first frame after a rest, whose own length says nothing. */
const WAKING_SECONDS = 1 / 60

const gridSegments = new Vector2()
const pushVelocity = new Vector3()
const worldToCloth = new Matrix3()

// The class's option properties, which `defineOptionProperties` makes.
export interface ClothFlagMesh extends ClothProperties {}

/** A flag of simulated cloth. */
export class ClothFlagMesh
  extends SingleFlagMesh<ClothValues, ParticleUniforms>
  implements Animated<ClothFlagOptions>
{
  /** With `interactive`, called as a drag starts and ends, for example to hold camera controls still. */
  onDragChange?: (isDragging: boolean) => void
  /** The element that gets the pointer's events, if not the canvas. */
  eventSource?: HTMLElement
  /** The camera that the pointer looks through, if not the last one to draw the cloth. */
  eventCamera?: Camera
  private readonly surroundings = new ClothSurroundings(this, this.state)
  private readonly timer = new FrameTimer()
  private simulation: ClothSimulation | undefined = undefined
  private pointer: ClothPointer | undefined = undefined
  private needsSettling = true
  private hasDefaultGrid = false
  private isRunning = false
  /** The renderer's count of renders at the last update, unless the cloth has been drawn since. */
  private undrawnSince: number | undefined = undefined
  private isOutOfView = false

  constructor(options: ClothFlagOptions = {}, shader: SurfaceShader = clothFlagGlsl) {
    super(clothSchema, new ParticleUniforms(), shader)
    this.set(options)
  }

  set(options: ClothFlagOptions): void {
    this.options.replace(options)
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

  override dispose(): void {
    this.pointer?.dispose()
    this.pointer = undefined
    this.disposeParticleTextures()
    super.dispose()
  }

  protected override advance(frame: Frame): boolean {
    super.advance(frame)
    this.followInteractive(frame.renderer)
    const elapsed = this.timer.tick(frame)
    const wasRunning = this.isRunning
    this.isOutOfView = this.undrawnSince !== undefined && this.undrawnSince !== renderCountOf(frame.renderer)
    if (!this.isOutOfView) this.undrawnSince = renderCountOf(frame.renderer)
    this.isRunning = this.simulate(frame.onDemand && !wasRunning ? WAKING_SECONDS : elapsed)
    return this.isRunning
  }

  protected override layOut(): void {
    super.layOut()
    const { widthSpan, heightSpan } = this.state.uniforms
    const { segments } = this.options.values
    const length = Math.max(widthSpan, heightSpan)
    const [width, height] = [widthSpan / length, heightSpan / length]
    if (!(width > 1e-6 && height > 1e-6 && length > 0)) return

    const [columns, rows] = chooseCells(
      segments,
      width / height,
      this.hasDefaultGrid ? this.simulation?.particles : undefined,
    )
    this.hasDefaultGrid = segments === undefined
    const simulation = this.getSimulation(columns, rows)
    const { particles } = simulation
    const pin = this.getPin()
    const pins = findPins(pin, particles)
    this.surroundings.isPinnedAcross = isPinnedAcross(pin)
    const resize = Math.abs(Math.log((width * particles.height) / (height * particles.width)))
    const hasSamePins =
      pins.length === particles.pins.length && pins.every((each, i) => each === particles.pins[i])
    if (resize > 1e-9 || !hasSamePins) simulation.setLayout(width, height, pins, pin === 'top')
    this.needsSettling ||=
      resize > LARGEST_RESIZE || (!hasSamePins && particles.getPinGap() > LARGEST_PIN_GAP)
    if (!this.needsSettling) return
    simulation.flatten()
    this.showParticles(simulation)
  }

  protected override getGridSegments(): Vector2 {
    const { columns, rows } = this.simulation?.particles ?? { columns: 1, rows: 1 }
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
    return typeof values.pin === 'object' ? values.pin : pinOf(values, this.state)
  }

  /** Returns true while the cloth is moving. */
  private simulate(seconds: number): boolean {
    const { simulation, surroundings, state } = this
    const isHeld = state.motion.paused || this.isOutOfView
    if (!simulation || this.surface.hidden || (isHeld && !this.needsSettling)) {
      surroundings.forgetPlace()
      return false
    }
    if (!surroundings.update(seconds, this.options.values.colliders)) return false

    if (this.needsSettling) {
      simulation.settle(state.motion.phase)
      this.needsSettling = false
      this.showParticles(simulation)
      return !isHeld && !simulation.isAtRest
    }
    const { velocityChange, angularChange } = surroundings
    if (surroundings.isDisturbing) simulation.wake()
    if (velocityChange.lengthSq() + angularChange.lengthSq() > 1e-12)
      simulation.resist(velocityChange, angularChange)
    if (simulation.isAtRest) return false
    if (seconds > 0) simulation.advance(seconds)
    this.showParticles(simulation)
    return true
  }

  private getSimulation(columns: number, rows: number): ClothSimulation {
    const { simulation, surroundings } = this
    if (simulation?.particles.columns === columns && simulation.particles.rows === rows) return simulation
    this.disposeParticleTextures()
    this.state.uniforms.particleTexture = createParticleTexture(columns, rows)
    this.state.uniforms.previousParticleTexture = createParticleTexture(columns, rows)
    this.needsSettling = true
    return (this.simulation = new ClothSimulation(columns, rows, surroundings, surroundings.obstacles))
  }

  private getLiveSimulation(): ClothSimulation | undefined {
    return this.needsSettling || this.state.motion.paused || this.surface.hidden ? undefined : this.simulation
  }

  private showParticles({ particles, isAtRest }: ClothSimulation): void {
    const { particleTexture, previousParticleTexture } = this.state.uniforms
    const texels = particleTexture.image.data as Float32Array
    const previous = previousParticleTexture.image.data as Float32Array
    previous.set(texels)
    particles.toTexels(texels)
    if (isAtRest || !this.isRunning) previous.set(texels)
    particleTexture.needsUpdate = previousParticleTexture.needsUpdate = true
    this.state.onMove?.()
  }

  private disposeParticleTextures(): void {
    this.state.uniforms.particleTexture.dispose()
    this.state.uniforms.previousParticleTexture.dispose()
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
      worldToCloth: this.surroundings.worldToCloth,
      getSimulation: () => (this.visible && !this.isOutOfView ? this.getLiveSimulation() : undefined),
      onTouch: () => this.onInvalidate?.(),
      onDragChange: (isDragging) => this.onDragChange?.(isDragging),
    })
  }

  static {
    defineOptionProperties(this.prototype, clothSchema, {
      ...flagOptionReaders,
      pin(flag) {
        flag.getState()
        return flag.getPin()
      },
      wind: (flag) =>
        flag.options.values.wind ?? flag.state.motion.weather?.strength ?? windDefaults.strength,
      segments(flag) {
        flag.getState()
        const { columns, rows } = flag.simulation?.particles ?? { columns: 24, rows: 16 }
        return flag.options.values.segments ?? [columns, rows]
      },
    })
  }
}
