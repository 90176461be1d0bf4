import { SRGBColorSpace } from 'three'
import { convertToTexture, Fn, If, sRGBTransferEOTF, sRGBTransferOETF, vec4 } from 'three/tsl'
import { Node, NodeUpdateType, type NodeFrame, type PassNode, type TextureNode } from 'three/webgpu'
import type { Configurable } from '../../time/Animated.js'
import type { OptionStore } from '../../options/OptionStore.js'
import type { Vec3, Vec4 } from '../../webgpu/nodes.js'
import { addTint, sourceUv, underwaterNodes } from './underwater.tsl.js'
import type { UnderwaterOptions, UnderwaterProperties, UnderwaterValues } from './underwaterOptions.js'
import { defineUnderwaterProperties, UnderwaterState } from './UnderwaterState.js'

/** Applies a transfer function to a premultiplied colour, as the renderer's output does. */
function transfer(color: Vec4, curve: (rgb: Vec3) => unknown): Vec4 {
  const straight = color.rgb.div(color.a.max(1e-6)).max(0)
  return vec4((curve(straight) as Vec3).mul(color.a), color.a)
}

// The class's option properties, which `defineUnderwaterProperties` makes.
export interface UnderwaterNode extends UnderwaterProperties {}

/** The underwater view as a node of a `RenderPipeline`. It runs on the renderer's clock. */
export class UnderwaterNode extends Node<'vec4'> implements Configurable<UnderwaterOptions> {
  /** Also called in each frame that needs another. */
  onInvalidate?: () => void
  readonly state = new UnderwaterState(() => this.onInvalidate?.())
  readonly options: OptionStore<UnderwaterValues> = this.state.options

  constructor(
    readonly textureNode: TextureNode & { passNode?: PassNode },
    options: UnderwaterOptions = {},
  ) {
    super('vec4')
    this.updateBeforeType = NodeUpdateType.RENDER
    this.state.defaultCamera = textureNode.passNode?.camera
    this.set(options)
  }

  /** Whether it is `active`, and the camera is lower than `below` and in one of `within`. */
  get submerged(): boolean {
    return this.state.submerged
  }

  set(options: UnderwaterOptions): void {
    this.options.replace(options)
  }

  override updateBefore({ renderer, time }: NodeFrame): undefined {
    const { state } = this
    state.defaultCamera = this.textureNode.passNode?.camera
    if (state.advance({ renderer: renderer!, seconds: time })) this.onInvalidate?.()
    // Not the target's size: a later node, such as bloom, may draw this one at several sizes in one frame.
    renderer!.getDrawingBufferSize(state.uniforms.frameSize)
    state.prepare(renderer!, SRGBColorSpace)
  }

  override setup(): Node {
    const { uniforms } = this.state
    return Fn(() => {
      const nodes = underwaterNodes(uniforms)
      const color = vec4(this.textureNode.sample(sourceUv(uniforms))).toVar()
      If(nodes.tintOpacity.greaterThan(0), () => {
        // Mixed in sRGB, as it is on a canvas.
        const tinted = addTint(transfer(color, sRGBTransferOETF), nodes).toVar()
        color.assign(transfer(tinted, sRGBTransferEOTF))
      })
      return color
    })()
  }

  override dispose(): void {
    this.state.dispose()
    super.dispose()
  }

  static {
    defineUnderwaterProperties(this.prototype)
  }
}

/** Wobbles and tints a pass, a texture node or any other colour node. The options are properties of the result. */
export function underwater(node: Node, options?: UnderwaterOptions): UnderwaterNode {
  return new UnderwaterNode(convertToTexture(node), options)
}
