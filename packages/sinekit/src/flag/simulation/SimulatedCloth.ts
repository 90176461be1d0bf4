import { Vector3 } from 'three'
import type { NumberOrPair } from '../../options/optionTypes.js'
import { createParticleTexture, type ParticleUniforms } from '../shapes/particles/ParticleUniforms.js'
import { chooseCells, getSimulationScale, isSuddenResize, type ClothLayout } from './clothLayout.js'
import { ClothSimulation, STEP_SECONDS } from './ClothSimulation.js'
import type { ClothSurroundings } from './ClothSurroundings.js'
import { settle } from './settle.js'

/** If a new pin must be pulled this far, as a share of the cloth's length, it would knot the cloth, which starts anew. */
const LARGEST_PIN_GAP = 0.1

/** What paused cloth is given in each frame of a tween. */
const TWEEN_SECONDS = 1 / 60
/** Settling anew is quicker than simulating more than this. */
const LONGEST_CATCH_UP = 0.5

const texelScale = new Vector3()

/** Keeps a simulation in step with a flag's layout, and the particle textures in step with the simulation. */
export class SimulatedCloth {
  /** Absent until the flag has a size. */
  simulation: ClothSimulation | undefined = undefined
  needsSettling = true
  /** The seconds that paused cloth still needs to answer a tween. */
  owedSeconds = 0
  private hasDefaultGrid = false

  constructor(
    private readonly uniforms: ParticleUniforms,
    private readonly surroundings: ClothSurroundings,
  ) {}

  setLayout(layout: ClothLayout, segments: NumberOrPair | undefined): void {
    const { simulation: last, surroundings, uniforms } = this
    const isTween = last !== undefined && !isSuddenResize(last.layout, layout)
    const keptGrid = isTween && this.hasDefaultGrid ? last.particles : undefined
    const [columns, rows] = chooseCells(segments, layout.width / layout.height, keptGrid)
    this.hasDefaultGrid = segments === undefined
    this.needsSettling ||= !isTween

    let simulation = last
    const hasNewPins = last !== undefined && String(last.layout.pin) !== String(layout.pin)
    last?.setLayout(layout)
    this.needsSettling ||= hasNewPins && last.particles.getPinGap() > LARGEST_PIN_GAP
    if (simulation?.particles.columns !== columns || simulation.particles.rows !== rows) {
      simulation = this.simulation = new ClothSimulation(
        [columns, rows],
        layout,
        surroundings,
        surroundings.obstacles,
      )
      this.dispose()
      uniforms.particleTexture = createParticleTexture(columns, rows)
      uniforms.previousParticleTexture = createParticleTexture(columns, rows)
      // Only a tween that has outgrown the default grid goes on from where it is.
      this.needsSettling ||= !(keptGrid && this.hasDefaultGrid)
      if (last && !this.needsSettling) simulation.continueFrom(last)
    }
    if (this.needsSettling) simulation.particles.flatten()
    this.show(false)
  }

  settle(phase: number): void {
    if (this.simulation) settle(this.simulation, phase)
    this.needsSettling = false
    this.owedSeconds = 0
    this.show(false)
  }

  /** Moves paused cloth on by one frame while a tween lasts, and by all that it is owed once that has ended. */
  catchUp(isTweening: boolean, phase: number): void {
    const seconds = isTweening ? TWEEN_SECONDS : this.owedSeconds
    if (seconds > LONGEST_CATCH_UP) return this.settle(phase)
    this.owedSeconds = Math.max(0, this.owedSeconds - seconds)
    this.simulation?.wake()
    this.simulation?.run(seconds / STEP_SECONDS)
    this.show(false)
  }

  /** @param hasMoved Whether it has come here from the pose that was shown, and so has a velocity on screen. */
  show(hasMoved: boolean): void {
    const { particleTexture, previousParticleTexture, widthSpan, heightSpan } = this.uniforms
    const texels = particleTexture.image.data as Float32Array
    const previous = previousParticleTexture.image.data as Float32Array
    getSimulationScale(this.uniforms, texelScale).divideScalar(Math.max(widthSpan, heightSpan))
    previous.set(texels)
    this.simulation?.particles.toTexels(texels, texelScale)
    if (!hasMoved) previous.set(texels)
    particleTexture.needsUpdate = previousParticleTexture.needsUpdate = true
  }

  dispose(): void {
    this.uniforms.particleTexture.dispose()
    this.uniforms.previousParticleTexture.dispose()
  }
}
