import type { Camera, FramebufferTexture } from 'three'
import type { RendererAdapter } from '../../materials/RendererAdapter.js'
import type { AnyRenderer } from '../../materials/renderers.js'
import type { UnderwaterUniforms } from './UnderwaterUniforms.js'

/** The two draws of `UnderwaterPass`, for one kind of renderer. */
export interface CanvasPainter {
  readonly adapter: RendererAdapter
  /** Copies the canvas into `copy`, and draws it back warped and tinted. */
  drawWarp(renderer: AnyRenderer, copy: FramebufferTexture): void
  /** Blends the tint over each eye of an XR session. */
  drawTint(renderer: AnyRenderer, camera: Camera): void
  dispose(): void
}

export type CanvasPainterClass = new (uniforms: UnderwaterUniforms) => CanvasPainter
