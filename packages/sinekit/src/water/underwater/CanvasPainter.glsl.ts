import {
  Mesh,
  NoBlending,
  OrthographicCamera,
  PlaneGeometry,
  ShaderMaterial,
  WebGLRenderTarget,
  type Camera,
  type FramebufferTexture,
  type IUniform,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three'
import type { AnyRenderer } from '../../materials/renderers.js'
import { uniformsOf } from '../../webgl/GlslShader.js'
import { copyCanvasToTexture } from '../../webgl/internals.js'
import { webglAdapter } from '../../webgl/webglAdapter.js'
import type { CanvasPainter } from './CanvasPainter.js'
import { underwaterGlsl } from './underwater.glsl.js'
import type { UnderwaterUniforms } from './UnderwaterUniforms.js'

const vertexShader = /* glsl */ `void main() { gl_Position = vec4(position, 1); }`

const warpShader = /* glsl */ `
${underwaterGlsl}
uniform sampler2D uCopy;
uniform vec2 uFrameOrigin;
void main() {
  ivec2 origin = ivec2(uFrameOrigin);
  ivec2 source = origin + sourcePixel(ivec2(gl_FragCoord) - origin);
  gl_FragColor = addTint(texelFetch(uCopy, clamp(source, ivec2(0), textureSize(uCopy, 0) - 1), 0));
}
`

const tintShader = /* glsl */ `
uniform vec3 uTint;
uniform float uTintOpacity;
void main() {
  gl_FragColor = linearToOutputTexel(vec4(uTint, uTintOpacity));
}
`

function createQuad(parameters: ShaderMaterialParameters): Mesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({ vertexShader, depthTest: false, depthWrite: false, ...parameters })
  const quad = new Mesh(new PlaneGeometry(2, 2), material)
  quad.frustumCulled = false
  return quad
}

export class GlslCanvasPainter implements CanvasPainter {
  readonly adapter = webglAdapter
  private readonly copy: IUniform<FramebufferTexture | null> = { value: null }
  private readonly camera = new OrthographicCamera()
  private readonly detour = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  private readonly warpQuad: Mesh<PlaneGeometry, ShaderMaterial>
  private readonly tintQuad: Mesh<PlaneGeometry, ShaderMaterial>

  constructor(state: UnderwaterUniforms) {
    const uniforms = { ...uniformsOf(state), uCopy: this.copy }
    this.warpQuad = createQuad({ uniforms, fragmentShader: warpShader, blending: NoBlending })
    this.warpQuad.onBeforeRender = (renderer) => renderer.setRenderTarget(null)
    this.tintQuad = createQuad({ uniforms, fragmentShader: tintShader, transparent: true })
  }

  drawWarp(anyRenderer: AnyRenderer, copy: FramebufferTexture): void {
    const renderer = anyRenderer as WebGLRenderer
    copyCanvasToTexture(renderer, copy)
    this.copy.value = copy
    // A render that starts on the canvas goes through the effects of `setEffects`, and is encoded a second time.
    // So this one starts on a render target, and the quad turns to the canvas.
    renderer.setRenderTarget(this.detour)
    renderer.render(this.warpQuad, this.camera)
  }

  drawTint(anyRenderer: AnyRenderer, camera: Camera): void {
    const renderer = anyRenderer as WebGLRenderer
    renderer.render(this.tintQuad, camera)
  }

  dispose(): void {
    this.detour.dispose()
    for (const { geometry, material } of [this.warpQuad, this.tintQuad]) {
      geometry.dispose()
      material.dispose()
    }
  }
}
