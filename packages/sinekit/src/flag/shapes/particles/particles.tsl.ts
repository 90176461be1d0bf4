// The twin of `particles.ts`.
import { Vector2, type DataTexture, type Texture } from 'three'
import { ivec2, max, uniform, vec2, vec3 } from 'three/tsl'
import type { NodeFrame } from 'three/webgpu'
import { surfaceUniformsOf, textureNode, type Float } from '../../../webgpu/nodes.js'
import type { PointFunction } from '../pinnedCoordinates.tsl.js'
import { sizeOf } from '../pinnedCoordinates.tsl.js'
import { createParticleTexture, type ParticleUniforms } from './ParticleUniforms.js'

const textureOf = (frame: NodeFrame): DataTexture =>
  surfaceUniformsOf<ParticleUniforms>(frame).particleTexture

function previousTextureOf(frame: NodeFrame): Texture {
  return surfaceUniformsOf<ParticleUniforms>(frame).previousParticleTexture
}

function splineWeights(t: Float): Float[] {
  const inner = (x: Float): Float => x.mul(x).mul(x.mul(3).sub(6)).add(4)
  const s = t.oneMinus()
  return [s.mul(s).mul(s), inner(t), inner(s), t.mul(t).mul(t)].map((weight) => weight.div(6).toVar())
}

/** Call it inside an `Fn`. */
export function createParticlePoint(isPreviousFrame: boolean): PointFunction {
  const particles = textureNode(createParticleTexture(1, 1), isPreviousFrame ? previousTextureOf : textureOf)
  const cellCounts = new Vector2()
  const cells = uniform(cellCounts).onObjectUpdate((frame) => {
    const { width, height } = textureOf(frame).image
    return cellCounts.set(width - 3, height - 3)
  })

  return (pose, uv) => {
    const cell = uv.mul(cells).floor().clamp(vec2(0), cells.sub(1)).toVar()
    const t = uv.mul(cells).sub(cell).toVar()
    const [weightsU, weightsV] = [splineWeights(t.x), splineWeights(t.y)]
    const point = vec3(0).toVar()
    weightsV.forEach((weightV, y) =>
      weightsU.forEach((weightU, x) =>
        point.addAssign(particles.load(ivec2(cell).add(ivec2(x, y))).xyz.mul(weightU.mul(weightV))),
      ),
    )
    return point.mul(max(pose.widthSpan, pose.heightSpan)).sub(vec3(pose.originUv.mul(sizeOf(pose)), 0))
  }
}
