import { Mesh, type BufferGeometry, type Color, type JSONMeta, type Material, type Object3D } from 'three'
import type { OptionStore } from '../options/OptionStore.js'
import type { ErrorOptions } from '../options/optionTable.js'
import type { Animated } from '../time/Animated.js'
import type { Frame } from '../time/Frame.js'
import { defineHook } from './hooks.js'
import type { DrawHooks, RendererAdapter } from './RendererAdapter.js'
import type { AnyRenderer } from './renderers.js'
import { dispatchDispose, snapshotToJSON } from './snapshots.js'
import { texturesOf } from './SurfaceUniforms.js'
import type { SurfaceProperties } from './surfaceOptions.js'
import type { Surface } from './Surface.js'

/** A class cannot declare an accessor over a field of its base class, so the base is retyped. */
interface MeshWithAnyMaterial extends Mesh, SurfaceProperties {
  /** What it draws with. Assign any material, or `null` for the default one. */
  get material(): Material & { color: Color }
  set material(value: Material | Material[] | null)
}

/** `null` saves making a geometry and a material that would be thrown away. */
const MeshBase = Mesh as unknown as new (geometry: null, material: null) => MeshWithAnyMaterial

type RenderArguments = Parameters<Mesh['onBeforeRender']>
type ShadowArguments = Parameters<Mesh['onBeforeShadow']>
/** Mesh's constructor assigns its own parts before there is a surface. */
type Owner = Mesh & {
  surface?: Surface
  drawHooks?: DrawHooks
  sync?(): void
}

/** Routes the materials and the render hooks of a mesh class through the `surface` of each instance. */
export function defineSurfaceProperties(prototype: Owner): void {
  Object.defineProperty(prototype, 'material', {
    configurable: true,
    get(this: Owner) {
      if (this.surface) this.sync?.()
      return this.surface?.material
    },
    set(this: Owner, value: unknown) {
      if (this.surface) this.surface.material = value
    },
  })
  // These are made only when a shadow is drawn. A material that the user assigns gets the effect too.
  for (const [name, kind] of [
    ['customDepthMaterial', 'depth'],
    ['customDistanceMaterial', 'distance'],
  ] as const) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Owner) {
        return this.surface?.passes?.getShadowMaterial(kind, this.surface.givenShadowMaterials[kind])
      },
      set(this: Owner, material: Material | null | undefined) {
        if (this.surface) this.surface.givenShadowMaterials[kind] = material ?? undefined
      },
    })
  }

  defineHook<RenderArguments, Owner>(prototype, 'onBeforeRender', function (renderer, scene, camera) {
    if (scene?.overrideMaterial) this?.surface?.passes?.prepareOverride(renderer)
    this?.drawHooks?.beforeRender(renderer, camera, Boolean(scene?.overrideMaterial))
  })
  defineHook<ShadowArguments, Owner>(
    prototype,
    'onBeforeShadow',
    function (renderer, object, camera, shadowCamera) {
      this?.surface?.beforeDraw(renderer, camera, object)
      this?.drawHooks?.beforeShadow(renderer, camera, shadowCamera)
    },
  )
  defineHook<RenderArguments, Owner>(prototype, 'onAfterRender', function (_renderer, _scene, camera) {
    this?.drawHooks?.afterDraw(camera)
  })
  defineHook<ShadowArguments, Owner>(
    prototype,
    'onAfterShadow',
    function (_renderer, _object, _camera, shadowCamera) {
      this?.drawHooks?.afterDraw(shadowCamera)
    },
  )
}

/** What a flag, a list and a water have in common. It has no fields of its own, so that a list can borrow its prototype. */
export abstract class SurfaceMesh<Options, Values extends ErrorOptions>
  extends MeshBase
  implements Animated<Options>
{
  declare onInvalidate?: () => void
  declare readonly drawHooks?: DrawHooks
  abstract readonly options: OptionStore<Values>
  abstract readonly surface: Surface

  constructor() {
    super(null, null)
  }

  get adapter(): RendererAdapter {
    return this.surface.adapter
  }

  set(options: Options): void {
    this.options.replace(options as object)
  }

  update(frame: Frame): boolean {
    this.drawHooks?.startFrame(frame)
    this.surface.hasUpdated = true
    const needsFrames = this.advance(frame)
    this.adapter.followBundle?.(this, frame)
    return needsFrames
  }

  getBoundTextures(renderer: AnyRenderer): unknown[]
  getBoundTextures(): unknown[] {
    return texturesOf(this.surface.uniforms)
  }

  /** Has all that follows from the options worked out again before it is next used, and asks for a frame. */
  abstract invalidate(): void

  /** Brings the geometry, the materials and the uniforms up to date with the options. */
  abstract sync(): void

  /** Stock objects with the present pose and picture, for exporters and physics. They are yours to dispose of. */
  abstract snapshot(): Object3D

  /** It is saved as its `snapshot`. */
  override toJSON(meta?: JSONMeta): ReturnType<Mesh['toJSON']> {
    return snapshotToJSON(this, meta) as ReturnType<Mesh['toJSON']>
  }

  override copy(source: this, recursive = true): this {
    super.copy(source, false)
    Object.assign(this, { geometry: source.surface.givenGeometry })
    this.options.copy(source.options)
    // It may have been changed in place.
    this.color.copy(source.color)
    if (recursive) for (const child of source.getUsersChildren()) this.add(child.clone())
    return this
  }

  override dispose(): void {
    this.surface.dispose()
    dispatchDispose(this)
  }

  /** Moves time on. Returns true while it needs further frames. */
  protected abstract advance(frame: Frame): boolean

  /** What it draws: a default geometry, the user's, or a copy of that. */
  protected abstract getGeometry(): BufferGeometry

  /** What the user gave, for a geometry that may have been read from a mesh of this kind. */
  protected abstract toGivenGeometry(geometry: BufferGeometry): BufferGeometry | undefined

  protected getUsersChildren(): Object3D[] {
    return this.children
  }

  /** A cube camera or an environment can capture the scene before the first frame. Returns true if this is such a draw. */
  protected updateIfNew(renderer: AnyRenderer): boolean {
    if (this.surface.hasUpdated) return false
    this.surface.hasUpdated = true
    this.advance({ renderer, seconds: 0, delta: 0 })
    return true
  }

  static {
    defineSurfaceProperties(this.prototype)
    Object.defineProperty(this.prototype, 'geometry', {
      configurable: true,
      get(this: SurfaceMesh<unknown, ErrorOptions>) {
        // Mesh's constructor reads it before there is anything to draw.
        if (!this.surface) return { morphAttributes: {} }
        this.sync()
        return this.getGeometry()
      },
      set(this: SurfaceMesh<unknown, ErrorOptions>, value: BufferGeometry | null | undefined) {
        if (!this.surface) return
        if (value && !value.isBufferGeometry)
          return this.options.refuse('geometry', value, 'a BufferGeometry')
        this.surface.givenGeometry = value ? this.toGivenGeometry(value) : undefined
        this.invalidate()
      },
    })
  }
}
