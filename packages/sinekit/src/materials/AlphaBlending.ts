import {
  CustomBlending,
  MaxEquation,
  NormalBlending,
  OneFactor,
  ZeroFactor,
  AddEquation,
  type Material,
} from 'three'
import type { AlphaMode } from '../pictures/alpha.js'

/** Replaces the colour, as an opaque draw does, but lets no edge's alpha punch a hole through to the page. */
const coverageBlending = {
  blending: CustomBlending,
  blendEquation: AddEquation,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendEquationAlpha: MaxEquation,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneFactor,
}

/**
 * Blends a default material only where it must: an opaque mesh sorts correctly, and shows through transmissive
 * glass. It undoes only its own settings, so that the user's `transparent` and `blending` last.
 */
export class AlphaBlending {
  /** Whether cut edges are smoothed by alpha to coverage. */
  usesCoverage = false
  private madeTransparent = false
  private stoppedDepthWrite = false

  /** @param canBeStacked three sorts by centres, so the upper of two pools may be drawn first. It must not hide the lower. */
  constructor(private readonly canBeStacked = false) {}

  update(material: Material, alphaMode: AlphaMode): void {
    const needsBlending = alphaMode === 'translucent' || material.opacity < 1
    if (needsBlending && !material.transparent) material.transparent = this.madeTransparent = true
    if (!needsBlending && this.madeTransparent) material.transparent = this.madeTransparent = false
    if (this.canBeStacked) this.updateDepthWrite(material, needsBlending)

    const ownBlending = this.usesCoverage ? CustomBlending : NormalBlending
    const isUsersBlending = material.blending !== ownBlending
    const usesCoverage = alphaMode === 'cutout' && !material.transparent && !isUsersBlending
    if (usesCoverage === this.usesCoverage) return
    material.alphaToCoverage = this.usesCoverage = usesCoverage
    if (usesCoverage) Object.assign(material, coverageBlending)
    else if (!isUsersBlending) material.blending = NormalBlending
  }

  private updateDepthWrite(material: Material, isBlended: boolean): void {
    if (isBlended === this.stoppedDepthWrite || (isBlended && !material.depthWrite)) return
    this.stoppedDepthWrite = isBlended
    material.depthWrite = !isBlended
  }
}
