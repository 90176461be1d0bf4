import { Mesh, type Intersection, type Raycaster, type Vector2, type Vector3, type Vector4 } from 'three'
import type { Effect, Frame } from '../shared/frame.js'
import { beforeDraw, wear, type SurfaceMaterial } from '../shared/surface.js'
import { flagDesign, plainCloth } from './design.js'
import { FlagFace } from './FlagFace.js'
import { FlagGeometry, segmentsOf } from './FlagGeometry.js'
import { FlagState } from './FlagState.js'
import { FlagSurface } from './FlagSurface.js'
import { FLAG_ASPECT, type WavingFlagOptions } from './options.js'
import { setSize } from './pose.js'

/** One flag, for whichever renderer its material serves. */
export class FlagMesh extends Mesh implements Effect<WavingFlagOptions> {
  onInvalidate?: () => void
  /** @internal */
  readonly surface: FlagSurface
  private readonly frontFace: FlagFace
  private grid = new FlagGeometry()
  /** The size and origin that the positions on the GPU have, if those are up to date. */
  private uploaded?: string
  private baked?: boolean

  /** @internal */
  constructor(createMaterial: (state: FlagState) => SurfaceMaterial, options: WavingFlagOptions) {
    super()
    const onSettled = (): void => this.onInvalidate?.()
    const surface = (this.surface = new FlagSurface('WavingFlag', new FlagState(), createMaterial, onSettled))
    this.frontFace = new FlagFace(onSettled)
    wear(this, surface.material)
    beforeDraw(this, (renderer, material) => {
      // A cube camera or an environment can capture the scene before the first frame.
      if (!this.frontFace.held) this.update({ renderer, seconds: 0, delta: 0 })
      // An override material, as in contact shadows and SSAO, draws the positions and not the shader's wave.
      if (material && material !== surface.material) this.uploaded = ''
    })
    this.set(options)
  }

  set(options: WavingFlagOptions): void {
    this.surface.set(options)
    this.frontFace.set(this.surface.resolved)
    const segments = segmentsOf(this.surface)
    if (!this.grid.hasSegments(segments)) {
      this.grid.dispose()
      this.geometry = this.grid = new FlagGeometry(segments)
      this.uploaded = ''
    }
    this.resize()
  }

  update(frame: Frame): boolean {
    const { surface, frontFace } = this
    const { state, resolved } = surface
    const moving = surface.update(frame)
    ;[state.frontTexture, state.frontEncoded, state.frontAspect] = frontFace.print(
      state.frontTransform,
      surface.material.maxSide(frame.renderer),
      () => (frontFace.waiting || resolved.color !== undefined ? plainCloth : flagDesign()),
    )
    this.resize()
    // `fit` is about the user's picture: a stand-in covers the whole cloth.
    if (!frontFace.picture) state.frontAspect = state.widthSpan / state.heightSpan
    surface.blend(frontFace.held!.translucent)
    return moving || (!resolved.paused && frontFace.playing)
  }

  /** The vertex where it is drawn now. */
  override getVertexPosition(index: number, target: Vector3): Vector3 {
    this.bake()
    return super.getVertexPosition(index, target)
  }

  /** From three 0.188, rays read vertices through this. */
  override getVertexAttribute<Target extends Vector2 | Vector3 | Vector4>(
    name: string,
    index: number,
    target: Target,
  ): Target {
    this.bake()
    return super.getVertexAttribute(name, index, target) as Target
  }

  // drei's <Bvh> leaves alone a mesh with its own method, and would otherwise freeze one pose into a tree.
  override raycast(raycaster: Raycaster, intersects: Intersection[]): void {
    super.raycast(raycaster, intersects)
  }

  override copy(source: this, recursive?: boolean): this {
    super.copy(source, recursive)
    this.geometry = this.grid
    this.material = this.surface.material
    this.set(source.surface.resolved)
    return this
  }

  override dispose(): void {
    this.surface.dispose()
    this.frontFace.dispose()
    this.grid.dispose()
  }

  private bake(): void {
    if (!this.baked) this.grid.bake(this.surface.state)
    this.baked = true
  }

  private resize(): void {
    const { state, resolved } = this.surface
    const { picture } = this.frontFace
    setSize(state, resolved, picture ? picture.width / picture.height : FLAG_ASPECT)
    this.grid.enclose(state)
    this.baked = false
    const layout = `${state.widthSpan} ${state.heightSpan} ${resolved.anchor} ${resolved.pin}`
    if (layout !== this.uploaded) this.grid.bakeForDrawing(state)
    this.uploaded = layout
  }
}
