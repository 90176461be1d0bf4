import { NodeCanvasPainter } from './CanvasPainter.tsl.js'
import type { UnderwaterOptions } from './underwaterOptions.js'
import { UnderwaterPass } from './UnderwaterPass.js'

/** `UnderwaterPass` for `WebGPURenderer`. */
export class UnderwaterNodePass extends UnderwaterPass {
  constructor(options?: UnderwaterOptions) {
    super(options, NodeCanvasPainter)
  }
}
