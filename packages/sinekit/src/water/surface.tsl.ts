import { Matrix3 } from 'three'
import { dFdx, dFdy, Fn, If, max, positionWorld, select, uv, vec2, vec3 } from 'three/tsl'
import type { NodeFrame } from 'three/webgpu'
import { blankTexture, mapNode, surfaceNodes, uniformNodes, type SurfaceNodes } from '../shared/nodes.tsl.js'
import type { WaterState } from './driver.js'
import type { WaterMesh } from './WaterMesh.js'

const stateOf = ({ object }: NodeFrame): WaterState => (object as WaterMesh).state

let nodes: SurfaceNodes | undefined

/** The twin of `surface.glsl.ts`, whose comments explain it. */
export function waterNodes(): SurfaceNodes {
  const color = Fn(({ geometry }) => {
    const state = uniformNodes<WaterState>({ map: null, transform: new Matrix3(), alignsToWorld: 0 }, stateOf)
    const p = positionWorld.toVar()
    const n = dFdx(p).cross(dFdy(p)).abs().toVar()
    const at = (geometry?.hasAttribute('uv') ? uv() : vec2(0)).toVar()
    If(state.alignsToWorld.greaterThan(0), () => {
      const onWall = select(n.z.mul(1.01).greaterThan(n.x), p.xy, vec2(p.z.negate(), p.y))
      at.assign(select(n.y.mul(1.01).greaterThan(max(n.x, n.z)), vec2(p.x, p.z.negate()), onWall))
    })
    return mapNode(blankTexture(), (frame) => stateOf(frame).map).sample(state.transform.mul(vec3(at, 1)).xy)
  })
  return (nodes ??= surfaceNodes(color()))
}
