import type { WebGPURenderer } from 'three/webgpu'
import { maxTextureSize } from '../shared/frame.js'
import { SurfaceNodeMaterial } from '../shared/nodes.tsl.js'
import type { WaterDriver } from './driver.js'
import { PassMaterial } from './pass.tsl.js'
import { waterNodes } from './surface.tsl.js'

export const nodeDriver: WaterDriver = {
  createMaterial: () => new SurfaceNodeMaterial(waterNodes()),
  createPassMaterial: (state) => new PassMaterial(state),
  maxSide: maxTextureSize,
  setAside(anyRenderer) {
    const renderer = anyRenderer as WebGPURenderer
    const [mrt, renderObject] = [renderer.getMRT(), renderer.getRenderObjectFunction()]
    renderer.setMRT(null).setRenderObjectFunction(null)
    return () => renderer.setMRT(mrt).setRenderObjectFunction(renderObject)
  },
  // This renderer does not come back from a lost device.
  hasLost: () => false,
}
