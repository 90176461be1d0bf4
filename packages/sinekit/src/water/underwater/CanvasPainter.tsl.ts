import { ColorManagement, FramebufferTexture, Mesh, NoBlending, PlaneGeometry, type Camera } from 'three'
import { Fn, positionGeometry, screenCoordinate, screenSize, vec4 } from 'three/tsl'
import { NodeMaterial, QuadMesh, type Renderer } from 'three/webgpu'
import type { AnyRenderer } from '../../materials/renderers.js'
import { textureNode } from '../../webgpu/nodes.js'
import { webgpuAdapter } from '../../webgpu/webgpuAdapter.js'
import type { CanvasPainter } from './CanvasPainter.js'
import { addTint, sourceUv, underwaterNodes } from './underwater.tsl.js'
import type { UnderwaterUniforms } from './UnderwaterUniforms.js'

const createMaterial = (fields: Partial<NodeMaterial>): NodeMaterial =>
  Object.assign(new NodeMaterial(), { depthTest: false, depthWrite: false, fog: false }, fields)

/** The canvas holds finished colours. With nothing to convert, three draws onto it with no buffer between. */
function withPlainOutput(renderer: Renderer, draw: () => void): void {
  const { outputColorSpace, dithering } = renderer
  const mrt = renderer.getMRT()
  renderer.outputColorSpace = ColorManagement.workingColorSpace
  renderer.dithering = false
  renderer.setMRT(null)
  draw()
  renderer.outputColorSpace = outputColorSpace
  renderer.dithering = dithering
  renderer.setMRT(mrt)
}

export class NodeCanvasPainter implements CanvasPainter {
  readonly adapter = webgpuAdapter
  private copy = new FramebufferTexture(1, 1)
  /** Only a `QuadMesh` is drawn straight onto an antialiased canvas. */
  private readonly warpQuad: QuadMesh
  private readonly tintQuad: Mesh<PlaneGeometry, NodeMaterial>
  private readonly warpMaterial: NodeMaterial

  constructor(uniforms: UnderwaterUniforms) {
    const nodes = underwaterNodes(uniforms)
    const warp = Fn(() => {
      const { frameOrigin, frameSize } = nodes
      const frameUv = screenCoordinate.xy.sub(frameOrigin).div(frameSize)
      const canvasUv = sourceUv(uniforms, frameUv).mul(frameSize).add(frameOrigin).div(screenSize)
      return addTint(textureNode(this.copy, () => this.copy).sample(canvasUv), nodes)
    })
    this.warpMaterial = createMaterial({ fragmentNode: warp(), blending: NoBlending })
    this.warpQuad = new QuadMesh(this.warpMaterial)

    const tintMaterial = createMaterial({
      vertexNode: vec4(positionGeometry, 1),
      fragmentNode: vec4(nodes.tint, nodes.tintOpacity),
      transparent: true,
    })
    this.tintQuad = new Mesh(new PlaneGeometry(2, 2), tintMaterial)
    this.tintQuad.frustumCulled = false
  }

  drawWarp(anyRenderer: AnyRenderer, copy: FramebufferTexture): void {
    const renderer = anyRenderer as Renderer
    this.copy = copy
    // This renderer can copy its canvas only in the middle of a pass.
    this.warpQuad.onBeforeRender = () => renderer.copyFramebufferToTexture(copy)
    withPlainOutput(renderer, () => renderer.render(this.warpQuad, this.warpQuad.camera))
  }

  drawTint(anyRenderer: AnyRenderer, camera: Camera): void {
    const renderer = anyRenderer as Renderer
    renderer.render(this.tintQuad, camera)
  }

  dispose(): void {
    this.warpMaterial.dispose()
    this.tintQuad.material.dispose()
    this.tintQuad.geometry.dispose()
  }
}
