import { Color, Object3D, Vector3, type Box3, type Camera, type Mesh, type WebGLRenderer } from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import { defineOptionProperties, OptionStore } from '../../options/OptionStore.js'
import type { Frame } from '../../time/Frame.js'
import { Cycle, Playhead } from '../../time/Playhead.js'
import { underwaterSchema, type UnderwaterValues } from './underwaterOptions.js'
import { UnderwaterTable } from './UnderwaterTable.js'
import { UnderwaterUniforms } from './UnderwaterUniforms.js'
import { getMeanColor } from './within/meanColor.js'
import { VolumeFinder } from './within/VolumeFinder.js'
import { isBox3, type Immersion } from './within/Within.js'

const eye = new Vector3()
const up = new Vector3()
const meanColor = new Color()

/** A box that is made anew in each render is still the same pool. */
const isSamePlace = (a: Mesh | Box3 | undefined, b: Mesh | Box3 | undefined): boolean =>
  a === b || (isBox3(a) && isBox3(b) && a.equals(b))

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
  private readonly finder: VolumeFinder
  /** What `onChange` last heard. */
  private wasSubmerged = false
  private lastSource: Mesh | Box3 | undefined = undefined
  /** What the tint was last set to. It is a live `Color`, so it is left alone until that changes. */
  private readonly lastTint = new Color()

  constructor(private readonly invalidate: () => void) {
    this.options = new OptionStore(underwaterSchema, (name) => {
      const { tint, time, paused } = this.options.values
      if (name === 'tint') this.setTint(tint)
      this.playhead.follow(time, paused)
      invalidate()
    })
    this.playhead = new Playhead(this.options)
    this.finder = new VolumeFinder(this.options)
    this.setTint(this.options.values.tint)
    this.uniforms.table = this.table.texture
  }

  get camera(): Camera | undefined {
    return this.options.values.camera ?? this.defaultCamera
  }

  /** Whether it is switched on, and the camera meets every condition that is given. */
  get submerged(): boolean {
    const { active, below, within } = this.options.values
    if (!active || (below === undefined && !within)) return active
    const { camera } = this
    if (!camera) return false
    // Not the camera's `up`, which a trackball turns and a top-down view lays flat.
    const height = camera.getWorldPosition(eye).dot(up.copy(Object3D.DEFAULT_UP).normalize())
    return (below === undefined || height < below) && (!within || this.finder.search(within, eye, up))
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
    const { below, within, amplitude, tintOpacity, speed, phase } = options.values
    const { width, height } = uniforms.frameSize
    if (below !== undefined && !this.camera) options.refuse('camera', undefined, 'a Camera, as below is set')
    else if (within && !this.camera) options.refuse('camera', undefined, 'a Camera, as within is set')

    const { submerged } = this
    const found = submerged && within ? this.finder.found : undefined
    if (submerged) this.followTint(found)
    this.announce(submerged, found?.source)

    const acts = submerged && width > 0 && height > 0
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
    this.announce(false, undefined)
    this.table.dispose()
  }

  private setTint(tint: Color): void {
    this.uniforms.tint.copy(this.lastTint.copy(tint))
  }

  private followTint({ source, material }: Partial<Immersion> = {}): void {
    const { options } = this
    if (options.has('tint')) return
    const tint = (source && material && getMeanColor(source, material, meanColor)) ?? options.values.tint
    if (!tint.equals(this.lastTint)) this.setTint(tint)
  }

  private announce(submerged: boolean, source: Mesh | Box3 | undefined): void {
    const { wasSubmerged, lastSource, options } = this
    if (submerged === wasSubmerged && isSamePlace(source, lastSource)) return
    this.wasSubmerged = submerged
    this.lastSource = source
    const { onChange } = options.values
    if (!onChange) return
    try {
      onChange(submerged, submerged ? source : lastSource)
    } catch (cause) {
      options.report(new Error('Underwater: onChange threw.', { cause }))
    }
    // The scene is drawn by now, so fog that the listener set needs another frame.
    this.invalidate()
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
