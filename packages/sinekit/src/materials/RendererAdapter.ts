import type {
  Camera,
  Color,
  InstancedBufferAttribute,
  Material,
  Mesh,
  Object3D,
  Texture,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import type { PictureContext } from '../pictures/PictureContext.js'
import type { Frame } from '../time/Frame.js'
import type { AnyRenderer } from './renderers.js'
import type { SurfaceUniforms } from './SurfaceUniforms.js'

/** The parts of a shader that are compiled only where they are used. */
export interface ShaderFeatures {
  /** The picture has clear or translucent parts, so the shader holds a `discard`. */
  alpha?: boolean
  /** A flag may be in wind. */
  wind?: boolean
  /** Each instance is one patch of a flag's grid. */
  patches?: boolean
  /** A flag's picture may be mixed with earlier ones. */
  fade?: boolean
  /** A flag may be rolled up. */
  furl?: boolean
  /** A flag has a pinned edge. */
  pin?: boolean
  /** A flag is drawn on the user's geometry, and not on the unit grid. */
  geometry?: boolean
  /** A flag wears the user's material, which keeps its own map on a face with no picture. */
  material?: boolean
  /** A flag's back is not simply its front, seen through the cloth. */
  back?: boolean
  /** A flag's picture may leave some cloth bare, or be cropped, or lie on a background. */
  fit?: boolean
  /** A flag keeps some cloth clear round its picture. It implies `fit`. */
  padding?: boolean
  /** A formula flag stays in front of a wall. */
  wall?: boolean
  /** A flag's picture has alpha, or needs its colours decoded. */
  decoding?: boolean
  /** A flag is shaded by its slopes. */
  folds?: boolean
}

/** The features that are switched on, as part of a program's cache key. */
export const keyOf = (features: ShaderFeatures): string =>
  Object.keys(features)
    .filter((name) => features[name as keyof ShaderFeatures])
    .sort()
    .join(' ')

/** What the materials of one mesh read. */
export interface MaterialSource {
  readonly uniforms: SurfaceUniforms
  readonly features: ShaderFeatures
  /** Whether the picture must be blended. */
  readonly isTranslucent: boolean
  /** Grows whenever the materials may need another program. */
  readonly version: number
  /** Called before any mesh draws with one of the materials, even a mesh that only borrows it. */
  beforeDraw(renderer: AnyRenderer, camera: Camera, object: Object3D): void
}

/** The material that a flag or a liquid has until it is given one. */
export interface SurfaceMaterial extends Material {
  color: Color
  roughness: number
  metalness: number
  readonly source: MaterialSource
  /** Picks the shader for lights or none, and for the source's features. */
  configure(lit: boolean): void
}

/** A fragment shader that is run over a whole render target. */
export interface Pass {
  /** Leaves the renderer as it was, so it may be called in the middle of another render. */
  render(renderer: AnyRenderer, target: WebGLRenderTarget): void
  dispose(): void
}

/** Told of each draw of a mesh that changes what it draws from view to view. */
export interface DrawHooks {
  /** While it is set, every draw has the detail for this view, and culls nothing. */
  fixedView: { cameras: readonly Camera[]; height: number } | undefined
  startFrame(frame: Frame): void
  beforeRender(renderer: WebGLRenderer, camera: Camera, isOverridden: boolean): void
  beforeShadow(renderer: WebGLRenderer, camera: Camera, shadowCamera: Camera): void
  afterDraw(camera: Camera): void
  /** Goes through a draw in the fixed view that three tells no hook of, and calls `during` in the middle of it. */
  repeatDraw(renderer: AnyRenderer, during?: () => void): void
}

/** What one mesh needs besides its material, so that shadows and other passes show its effect too. */
export interface MeshPasses {
  getShadowMaterial(kind: 'depth' | 'distance', custom: Material | undefined): Material | undefined
  /** Call before the mesh is drawn under `scene.overrideMaterial`. */
  prepareOverride(renderer: AnyRenderer): void
  dispose(): void
}

/** A flag's or a liquid's shader, ready for one renderer. `glslSurface` and `tslSurface` make one. */
export interface SurfaceShader {
  readonly adapter: RendererAdapter
  createMaterial(source: MaterialSource): SurfaceMaterial
  /** A material that follows `base` and adds the effect. `base` is never changed. */
  deriveMaterial(base: Material, source: MaterialSource): Material
  /** Absent where the renderer carries an effect into its other passes by itself. */
  createMeshPasses?(mesh: Mesh, source: MaterialSource): MeshPasses
}

/** A pass's shader, ready for one renderer. `glslPass` and `tslPass` make one. */
export interface PassShader<Uniforms> {
  readonly adapter: RendererAdapter
  createPass(uniforms: Uniforms): Pass
}

/** A mesh whose draws may be recorded once and played again, in which case three calls none of its hooks. */
export interface RecordedMesh extends Mesh {
  readonly drawHooks?: DrawHooks
  /** Readies it for a draw. Returns what that binds, besides the material and the geometry. */
  getBoundTextures(renderer: AnyRenderer): unknown[]
}

/** What differs between the renderers, besides shaders. `webgl/` and `webgpu/` each implement it. */
export interface RendererAdapter {
  readonly isWebGPU: boolean
  /** Whether a viewport's y counts from the top of the canvas. */
  readonly viewportStartsAtTop: boolean
  getPictureContext(renderer: AnyRenderer): PictureContext
  /** Whether the pass that is being drawn has several samples to a pixel. */
  isMultisampled(renderer: AnyRenderer): boolean

  /** Why `material` cannot take an effect, if it cannot. */
  explainUnderivable(material: Material): string | undefined
  /** A stand-in `instanceMatrix`, for a mesh whose shader places its instances itself. */
  createInstanceMatrix(): InstancedBufferAttribute

  /** Has the next draw upload its uniforms, even if its material and camera are those of the last. Absent where it would. */
  refreshUniforms?(renderer: AnyRenderer): void

  /** Call once a frame. Absent where draws are never recorded and played again. */
  followBundle?(mesh: RecordedMesh, frame: Frame): void

  /** A target's RGBA bytes, starting at v = 0. Absent where the renderer can only promise them. */
  readPixelsNow?(renderer: AnyRenderer, target: WebGLRenderTarget): Uint8Array
  /** Whether a lost context took the content of this render target's texture. */
  hasLostContent(renderer: AnyRenderer, texture: Texture): boolean
  /** Makes the renderer sample `shared` wherever `view` is used, with no second upload. */
  shareTexture(renderer: AnyRenderer, view: Texture, shared: Texture): void
}
