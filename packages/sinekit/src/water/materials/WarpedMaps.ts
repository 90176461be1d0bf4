import { Matrix3, type Texture } from 'three'
import { baseOf, handlesAlpha, overrideField } from '../../materials/materialView.js'
import type { AlphaMode } from '../../pictures/alpha.js'
import type { OptionSource } from '../../options/OptionStore.js'
import type { MaterialSource } from '../../materials/RendererAdapter.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { Frame } from '../../time/Frame.js'
import type { LiquidPlayer } from '../sharing/LiquidPlayer.js'
import { clearRelief, ReliefUniforms, setRelief } from '../relief/ReliefUniforms.js'
import { copySampling, createSampling, isSameSampling, setEdges, setFilter } from '../sharing/sampling.js'
import type { TileLayout } from './TileLayout.js'
import type { TiledLiquidValues } from '../waterOptions.js'
import type { WaterShaders } from './WaterShaders.js'
import { getOwnSampling, LiquidMap, originalOf } from './LiquidMap.js'
import { mapSlots, type MapSlot, type MaterialWithMaps } from './mapSlots.js'

/** The water, or the liquid of a level, that the maps belong to. */
export interface LiquidHost {
  options: OptionSource<TiledLiquidValues>
  player: LiquidPlayer
  layout: TileLayout
  shaders: WaterShaders
  source: Pick<MaterialSource, 'uniforms' | 'beforeDraw'>
}

/** A blended picture loses only its clear texels, so that they write no depth and cast no shadow. */
const alphaTests: Record<AlphaMode, number> = { opaque: 0, cutout: 0.5, translucent: 0.002 }

const pictureSampling = /* @__PURE__ */ createSampling()
const ownSampling = /* @__PURE__ */ createSampling()
const pictureTransform = /* @__PURE__ */ new Matrix3()

/** What a slot shows in place of the base's texture, for as long as the base has that one. */
interface ShownMap {
  original: Texture | null
  map: LiquidMap | undefined
}

const SHOWN = Symbol('shown')
type View = MaterialWithMaps & { [SHOWN]: Partial<Record<MapSlot, ShownMap>> }

/** All views share these. The renderer reads every slot for every draw, and most are empty. */
const accessorOf = (slot: MapSlot): PropertyDescriptor => ({
  configurable: true,
  enumerable: true,
  get(this: View) {
    const original = (baseOf(this) as MaterialWithMaps)[slot]
    const shown = original || slot === 'map' ? this[SHOWN][slot] : undefined
    return (shown?.original === original && shown?.map) || original
  },
  set(this: View, texture: Texture | null) {
    Object.assign(baseOf(this), { [slot]: originalOf(texture) })
  },
})
const slotAccessors = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ mapSlots.map((slot) => [slot, accessorOf(slot)]),
)

/**
 * The warped maps of one given material. `view` is that material with each map replaced by its warp.
 * Loops that run every frame go by index, because `for…of` allocates until the engine has optimised it.
 */
export class WarpedMaps {
  readonly view: MaterialWithMaps
  /** The maps that the slots show, each once, in the order of the slots. */
  maps: LiquidMap[] = []
  /** Whether it blends, whatever its picture and its base say. */
  isSeeThrough = false
  private readonly relief = new ReliefUniforms()
  /** The host's source, with a relief and a version of its own: each material lays out its maps in its own way. */
  private readonly source: MaterialSource & { isTranslucent: boolean; version: number }
  private readonly slots: MapSlot[]
  /** For each slot, the base's texture when it was last looked at. */
  private originals: (Texture | null)[] = []
  /** The slots that have a texture, and `map`, which may show the options' picture. */
  private usedSlots: MapSlot[] = []
  private readonly shown: View[typeof SHOWN] = {}
  /** One for each of the base's textures, also those that have not arrived. */
  private ownMaps: LiquidMap[] = []
  private pictureMap: LiquidMap | undefined = undefined
  private showsPicture = false
  private alignsToWorld = false
  private wasSeeThrough = false
  /** That of the options' picture while it is shown. */
  private alphaMode: AlphaMode = 'opaque'
  private frame: Frame | undefined = undefined
  private wasDrawn = false

  constructor(
    readonly base: MaterialWithMaps,
    private readonly host: LiquidHost,
  ) {
    const { shaders, source } = host
    this.slots = mapSlots.filter((slot) => slot in base)
    this.source = {
      uniforms: Object.assign(Object.create(source.uniforms), this.relief),
      features: {},
      isTranslucent: false,
      version: 0,
      beforeDraw: (renderer, camera, object) => source.beforeDraw(renderer, camera, object),
    }
    this.view = shaders.givenMaterial.deriveMaterial(base, this.source)
    Object.defineProperty(this.view, SHOWN, { value: this.shown })
    for (const slot of this.slots) Object.defineProperty(this.view, slot, slotAccessors[slot])
    overrideField(this.view, 'alphaTest', () =>
      handlesAlpha(base)
        ? base.alphaTest
        : alphaTests[this.isSeeThrough && this.alphaMode === 'cutout' ? 'translucent' : this.alphaMode],
    )
    overrideField(
      this.view,
      'transparent',
      () => base.transparent || this.isSeeThrough || (this.source.isTranslucent && !handlesAlpha(base)),
    )
    // `WebGPURenderer` shares a program between materials whose fields agree, and only warped maps can be aligned.
    Object.defineProperty(this.view, 'liquidKey', { enumerable: true, writable: true, value: '' })
    shaders.addWorldAlignment?.(this.view, base, () => this.alignsToWorld)
    shaders.addLighting?.(this.view, base)
  }

  prepare(renderer: AnyRenderer): void {
    for (const map of this.maps) map.player.prepare(renderer)
  }

  /** Call once a frame, after the host's player has had it. Returns true while it needs further frames. */
  update(frame: Frame): boolean {
    this.frame = frame
    let playing = false
    for (let i = 0; i < this.ownMaps.length; i++) playing = this.ownMaps[i].player.update(frame) || playing
    this.followSlots()
    // A pass in the middle of the scene's is slow on tiled GPUs, so a material that stays in view warps now.
    const { maps } = this
    for (let i = 0; i < maps.length; i++) if (this.wasDrawn && maps[i].player.canWarpEarly) this.warp(maps[i])
    this.wasDrawn = false
    return playing
  }

  /** Warping as it is drawn means that a culled or hidden material costs nothing. */
  beforeDraw(): void {
    if (!this.frame) return
    this.wasDrawn = true
    // A later `useFrame` may have assigned one.
    if (this.hasOtherTextures()) this.followSlots()
    this.followTransforms()
    for (let i = 0; i < this.maps.length; i++) this.warp(this.maps[i])
    this.followRelief()
  }

  /** Brings the slots, and each map's sampling and transform, up to date with the base and the options. */
  followBase(): void {
    this.followSlots()
    this.followTransforms()
  }

  private followSlots(): void {
    const { options, layout, player } = this.host
    const texturesChanged = this.hasOtherTextures()
    if (texturesChanged) this.takeTextures()
    const showsPicture = player.hasPicture || options.has('liquid') || this.ownMaps.length === 0
    const alphaMode = showsPicture ? player.alphaMode : 'opaque'

    if (
      texturesChanged ||
      showsPicture !== this.showsPicture ||
      alphaMode !== this.alphaMode ||
      this.isSeeThrough !== this.wasSeeThrough ||
      layout.alignsToWorld !== this.alignsToWorld ||
      this.hasOutdatedSlot()
    ) {
      this.showsPicture = showsPicture
      this.wasSeeThrough = this.isSeeThrough
      this.setAlphaMode(alphaMode)
      this.alignsToWorld = layout.alignsToWorld
      this.fillSlots()
    }
    for (let i = 0; i < this.maps.length; i++) this.followSampling(this.maps[i])
  }

  private followTransforms(): void {
    const { maps } = this
    for (let i = 0; i < maps.length; i++)
      this.host.layout.getTransform(maps[i].player, maps[i].flipY, maps[0].player, maps[i].matrix)
  }

  /** Lets go of the warps, after which `view` shows the base's maps. The next `update` takes them up again. */
  release(): void {
    for (const map of this.ownMaps) disposeOwnMap(map)
    this.pictureMap?.dispose()
    this.pictureMap = this.frame = undefined
    this.ownMaps = []
    this.originals = []
    this.usedSlots = []
    this.fillSlots()
    this.showsPicture = false
    this.setAlphaMode('opaque')
    clearRelief(this.relief)
  }

  private setAlphaMode(alphaMode: AlphaMode): void {
    this.alphaMode = alphaMode
    this.source.isTranslucent = alphaMode === 'translucent'
  }

  private hasOtherTextures(): boolean {
    const { base, slots, originals } = this
    for (let i = 0; i < slots.length; i++) if (base[slots[i]] !== originals[i]) return true
    return originals.length !== slots.length
  }

  private takeTextures(): void {
    const { base, slots } = this
    this.originals = slots.map((slot) => base[slot] as Texture | null)
    this.usedSlots = slots.filter((slot) => slot === 'map' || base[slot])
    const textures = new Set(this.originals.map(originalOf).filter((texture) => texture !== null))
    const before = this.ownMaps
    this.ownMaps = [...textures].map(
      (texture) => before.find((map) => map.original === texture) ?? this.createOwnMap(texture),
    )
    for (const map of before) if (!this.ownMaps.includes(map)) disposeOwnMap(map)
  }

  private createOwnMap(texture: Texture): LiquidMap {
    const player = this.host.player.createFollower(texture)
    if (this.frame) player.update(this.frame)
    return new LiquidMap(player, texture)
  }

  /** A texture that has not arrived, or cannot be used, is left as it is. */
  private mapFor(slot: MapSlot): LiquidMap | undefined {
    if (slot === 'map' && this.showsPicture)
      return (this.pictureMap ??= new LiquidMap(this.host.player, null))
    const original = originalOf(this.base[slot])
    // World alignment is decided for each pixel, which is too late to move a vertex.
    if (!original || (slot === 'displacementMap' && this.alignsToWorld)) return undefined
    // The hook's texture is a liquid already.
    if ('isQuakeWaterTexture' in original) return undefined
    for (let i = 0; i < this.ownMaps.length; i++) {
      const map = this.ownMaps[i]
      if (map.original === original && map.player.hasPicture) return map
    }
    return undefined
  }

  private hasOutdatedSlot(): boolean {
    const { usedSlots, shown } = this
    for (let i = 0; i < usedSlots.length; i++)
      if (this.mapFor(usedSlots[i]) !== shown[usedSlots[i]]?.map) return true
    return false
  }

  private fillSlots(): void {
    const { base, shown, usedSlots } = this
    for (const slot in shown) shown[slot as MapSlot] = undefined
    for (const slot of usedSlots) shown[slot] = { original: base[slot] ?? null, map: this.mapFor(slot) }
    const warpedSlots = usedSlots.filter((slot) => shown[slot]!.map)
    this.maps = [...new Set(warpedSlots.map((slot) => shown[slot]!.map!))]
    Object.assign(this.view, { liquidKey: `${warpedSlots.join()} ${this.alignsToWorld}` })
    this.source.version++
  }

  private followSampling(map: LiquidMap): void {
    const { options, layout } = this.host
    const { original, player } = map
    const sampling = original ? ownSampling : pictureSampling
    if (original) getOwnSampling(original, player.flipY, sampling)
    else layout.getSampling(player, sampling)
    if (options.values.edges === 'clamp') setEdges(sampling, 'clamp')
    if (options.has('filter')) setFilter(sampling, options.values.filter)

    const channel = original?.channel ?? 0
    if (channel === map.channel && isSameSampling(sampling, map)) return
    copySampling(sampling, map)
    map.channel = channel
    this.source.version++
  }

  /** The waves lie as those of the first map, or with no map as the options' picture would. */
  private followRelief(): void {
    const { options, player, layout } = this.host
    const leader: LiquidMap | undefined = this.maps[0]
    const toTexture = leader?.matrix ?? layout.layOutPicture(player, pictureSampling, pictureTransform)
    const { flipY } = leader ?? pictureSampling
    setRelief(this.relief, options.values, player.clock.warpPosition, toTexture, flipY)
  }

  private warp(map: LiquidMap): void {
    this.host.shaders.surface.adapter.shareTexture(this.frame!.renderer, map, map.player.getTexture(map))
  }
}

function disposeOwnMap(map: LiquidMap): void {
  map.dispose()
  map.player.dispose()
}
