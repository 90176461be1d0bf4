import type { InstancedMesh } from 'three'
import {
  attribute,
  dFdx,
  dFdy,
  float,
  If,
  instancedMesh,
  int,
  max,
  positionLocal,
  select,
  vec2,
  vec4,
} from 'three/tsl'
import type { NodeFrame } from 'three/webgpu'
import { CellTexture } from '../../image/CellTexture.js'
import { mapNode, uniformNodes, type SurfaceNodes, type Vec2, type Vec4 } from '../../shared/nodes.tsl.js'
import { TAU } from '../../shared/Playhead.js'
import { flagNodes, flagStateOf } from '../look.tsl.js'
import { FLAG_ATTRIBUTE, FlagsState, HIDDEN } from './instances.js'

let many: SurfaceNodes | undefined

/** The twin of `look.glsl.ts`, whose comments explain it. */
export function manyFlagsNodes(): SurfaceNodes {
  if (many) return many
  const state = uniformNodes(new FlagsState(), flagStateOf as (frame: NodeFrame) => FlagsState)
  const { widthSpan, heightSpan, cellColumns, cellSide } = state
  const flag = attribute(FLAG_ATTRIBUTE, 'vec3')
  const size = vec2(
    select(widthSpan.greaterThan(0), widthSpan, heightSpan.mul(flag.x.abs())),
    select(heightSpan.greaterThan(0), heightSpan, widthSpan.div(flag.x.abs())),
  )

  function frontColor(from: Vec2): Vec4 {
    const map = mapNode(new CellTexture(), (frame) => flagStateOf(frame).frontTexture)
    const cell = flag.z.round().toVar()
    const at = vec2(from.x, from.y.oneMinus()).toVar()
    const color = vec4(1).toVar()
    If(cell.greaterThanEqual(0), () => {
      If(cellColumns.equal(1), () => void color.assign(map.sample(at).depth(int(cell)))).Else(() => {
        const lod = cellSide
          .mul(max(dFdx(at).length(), dFdy(at).length()))
          .clamp(1, cellSide.div(2))
          .log2()
          .toVar()
        const inset = lod.ceil().exp2().div(cellSide).div(2)
        const x = cell.mod(cellColumns).add(at.x.clamp(inset, inset.oneMinus())).div(cellColumns)
        color.assign(
          map
            .sample(vec2(x, at.y))
            .depth(int(cell.div(cellColumns)))
            .level(lod),
        )
      })
    })
    return color
  }

  return (many = flagNodes(state, {
    size,
    angle: state.startAngle.add(flag.y.mul(TAU)),
    aspect: select(flag.x.lessThan(0), size.x.div(size.y), flag.x),
    frontColor,
    // three places the instance before a position node runs, so it is placed again now that it has its shape.
    vertexEnd({ object }) {
      positionLocal.mulAssign(float(flag.z.notEqual(HIDDEN)))
      instancedMesh(object as InstancedMesh)
    },
  }))
}
