import { DoubleSide } from 'three'
import { diffuseColor } from 'three/tsl'
import { MeshStandardNodeMaterial, type NodeBuilder } from 'three/webgpu'
import type { MaterialSource, SurfaceMaterial } from '../materials/RendererAdapter.js'
import { addBacklight } from './backlight.js'
import { getSurfaceNodes, type NodeShader } from './NodeShader.js'

/** The default material, and the twin of `SurfaceShaderMaterial`. */
export class SurfaceNodeMaterial extends MeshStandardNodeMaterial implements SurfaceMaterial {
  private sourceVersion = -1

  constructor(
    private readonly shader: NodeShader,
    readonly source: MaterialSource,
  ) {
    super({ name: shader.name, side: DoubleSide, forceSinglePass: true, toneMapped: false })
    this.configure(false)
  }

  configure(lit: boolean): void {
    const { features, version } = this.source
    if (lit === this.lights && version === this.sourceVersion) return
    this.sourceVersion = version
    this.lights = lit
    Object.assign(this, getSurfaceNodes(this.shader, features))
    this.needsUpdate = true
  }

  /** Built as if it blended, so that one program serves every opacity. */
  override setupDiffuseColor(builder: NodeBuilder): void {
    const { transparent } = this
    this.transparent = true
    super.setupDiffuseColor(builder)
    this.transparent = transparent
    const shaded = this.shader.picture?.shade?.(diffuseColor.rgb, this.source.features)
    if (shaded) diffuseColor.rgb.assign(shaded)
  }

  override setupLightingModel(): ReturnType<MeshStandardNodeMaterial['setupLightingModel']> {
    return addBacklight(super.setupLightingModel(), this.shader.translucency)
  }

  /** The clone follows the same effect. */
  override clone(): this {
    return new SurfaceNodeMaterial(this.shader, this.source).copy(this) as this
  }
}
