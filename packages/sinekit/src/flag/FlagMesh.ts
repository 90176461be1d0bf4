import { Mesh, type Intersection, type Raycaster, type Vector2, type Vector3, type Vector4 } from 'three'
import { maxTextureSize, type Effect, type Frame } from '../shared/frame.js'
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
  readonly surface: FlagSurface
  private readonly front: FlagFace
  private grid = new FlagGeometry()
  private given: WavingFlagOptions = {}
  /** The size and origin that the positions on the GPU have. */
  private layout = ''
  private bakeIsStale = true
  private drawnByOtherMaterial = false

  constructor(createMaterial: (state: FlagState) => SurfaceMaterial, options: WavingFlagOptions) {
    super()
    const onSettled = (): void => {
      this.resize()
      this.onInvalidate?.()
    }
    this.surface = new FlagSurface('WavingFlag', new FlagState(), createMaterial, onSettled)
    this.front = new FlagFace(onSettled)
    wear(this, this.surface.material)
    beforeDraw(this, (renderer, material = this.surface.material) => {
      // A cube camera or an environment can capture the scene before the first frame.
      if (!this.surface.state.frontMap) this.update({ renderer, seconds: 0, delta: 0 })
      // An override material, as in contact shadows and SSAO, draws the positions and not the shader's wave.
      this.drawnByOtherMaterial ||= material !== this.surface.material
    })
    this.set(options)
  }

  set(options: WavingFlagOptions): void {
    this.surface.set(options)
    this.given = options
    this.front.set(options)
    const segments = segmentsOf(this.surface)
    if (!this.layout || !this.grid.hasSegments(segments)) {
      this.grid.dispose()
      this.geometry = this.grid = new FlagGeometry(segments)
      this.layout = ''
    }
    this.resize()
  }

  update(frame: Frame): boolean {
    const { surface, front } = this
    const { state, options } = surface
    const moving = surface.update(frame)
    front.print(state, 'front', maxTextureSize(frame.renderer), () =>
      front.waiting || options.color !== undefined ? plainCloth : flagDesign(),
    )
    this.resize()
    // `fit` is about the user's picture: a stand-in covers the whole cloth.
    if (!front.picture) state.frontAspect = state.widthSpan / state.heightSpan
    surface.blend(front.translucent)
    if (this.drawnByOtherMaterial) this.grid.bakeForDrawing(state)
    this.drawnByOtherMaterial = false
    return moving || (!options.paused && front.playing)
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
    this.set(source.given)
    return this
  }

  override dispose(): void {
    this.surface.dispose()
    this.front.dispose()
    this.surface.state.frontMap = null
    this.grid.dispose()
  }

  private bake(): void {
    if (this.bakeIsStale) this.grid.bake(this.surface.state)
    this.bakeIsStale = false
  }

  private resize(): void {
    const { state, options } = this.surface
    const { picture } = this.front
    setSize(state, options, picture ? picture.width / picture.height : FLAG_ASPECT)
    this.grid.enclose(state)
    this.bakeIsStale = true
    const layout = `${state.widthSpan} ${state.heightSpan} ${options.anchor} ${options.pin}`
    if (layout !== this.layout) this.grid.bakeForDrawing(state)
    this.layout = layout
  }
}
