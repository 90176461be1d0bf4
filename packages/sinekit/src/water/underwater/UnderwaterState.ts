import { Vector3, type Camera, type WebGLRenderer } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import { Cycle, Playhead } from '../../time/Playhead.js'
import { underwaterSchema, type UnderwaterValues } from './underwaterOptions.js'
import { UnderwaterTable } from './UnderwaterTable.js'
import { UnderwaterUniforms } from './UnderwaterUniforms.js'

const eye = new Vector3()

export const isInXr = (renderer: AnyRenderer): boolean => (renderer as WebGLRenderer).xr.isPresenting === true

/** From options to uniforms: all that the pass, the composer's effect and the node have in common. */
export class UnderwaterState {
  readonly options: OptionStore<UnderwaterValues>
  readonly uniforms = new UnderwaterUniforms()
  readonly playhead: Playhead
  /** The camera that counts unless the options name one. */
  defaultCamera: Camera | undefined = undefined
  private readonly cycle = new Cycle()
  private readonly table = new UnderwaterTable()

  constructor(onChange: () => void) {
    this.options = new OptionStore(underwaterSchema, (name) => {
      const { tint, time, paused } = this.options.values
      if (name === 'tint') this.uniforms.tint.copy(tint)
      this.playhead.follow(time, paused)
      onChange()
    })
    this.playhead = new Playhead(this.options)
    this.uniforms.tint.copy(this.options.values.tint)
    this.uniforms.table = this.table.texture
  }

  get camera(): Camera | undefined {
    return this.options.values.camera ?? this.defaultCamera
  }

  /** Whether it is switched on, and the camera is low enough. */
  get submerged(): boolean {
    const { active, below } = this.options.values
    if (!active || below === undefined) return active
    const { camera } = this
    return camera !== undefined && camera.getWorldPosition(eye).dot(camera.up) / camera.up.length() < below
  }

  /** Whether the next frame will look different. */
  get moving(): boolean {
    const { speed, amplitude } = this.options.values
    return this.playhead.running && speed !== 0 && amplitude > 0 && this.submerged
  }

  /** Moves time on. Returns true while it needs further frames. */
  advance(frame: Frame): boolean {
    const { moving } = this
    this.playhead.advance(frame, moving)
    this.cycle.advance(this.playhead, this.options.values.speed)
    return moving
  }

  /**
   * Fills the uniforms for a frame of `uniforms.frameSize`. Call it just before drawing, when the camera has moved.
   * Returns whether drawing would change the frame.
   */
  prepare(renderer: AnyRenderer, tintColorSpace: string): boolean {
    const { uniforms, table, options } = this
    const { below, amplitude, tintOpacity, speed, phase } = options.values
    const { width, height } = uniforms.frameSize
    if (below !== undefined && !this.camera) options.refuse('camera', undefined, 'a Camera, as below is set')

    const acts = this.submerged && width > 0 && height > 0
    // A view that moves by itself makes people sick in a headset.
    uniforms.wobbles = Number(acts && amplitude > 0 && !isInXr(renderer))
    uniforms.tintOpacity = acts ? tintOpacity : 0
    if (!acts) return false

    uniforms.tint.getRGB(uniforms.encodedTint, tintColorSpace)
    if (uniforms.wobbles) {
      table.update(width, height, amplitude, this.cycle.position(this.playhead, speed, phase))
      uniforms.table = table.texture
    }
    return uniforms.wobbles > 0 || tintOpacity > 0
  }

  dispose(): void {
    this.table.dispose()
  }
}

/** Makes each option a property of a class whose instances have a `state`, and its store as `options`. */
export function defineUnderwaterProperties(prototype: {
  options: OptionStore<UnderwaterValues>
  state: UnderwaterState
}): void {
  defineOptionProperties(prototype, underwaterSchema, {
    tint: ({ state }) => state.uniforms.tint,
    time: ({ state }) => state.options.values.time ?? state.playhead.seconds,
    camera: ({ state }) => state.camera,
  })
}
