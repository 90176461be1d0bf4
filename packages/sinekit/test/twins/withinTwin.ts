import { Ray, Vector3 } from 'three'

/** Whether the line from `a` to `b` passes a face of a block. */
function crosses({ kind, box }, a, b) {
  if (kind === 'pool') {
    const share = (box.max.y - a.y) / (b.y - a.y)
    return share >= 0 && share <= 1 && box.containsPoint(a.clone().lerp(b, share).setY(box.max.y))
  }
  // From inside a box, this is where the ray leaves it.
  const hit = new Ray(a).lookAt(b).intersectBox(box, new Vector3())
  return hit !== null && hit.distanceTo(a) <= b.distanceTo(a)
}

/**
 * The rules of `within`, for blocks that lie along the axes, with y up. A `pool` is the top of its block, a `tank` is
 * all of it, and a `slab` is solid. Returns a function that moves the eye, and gives the block that it is wet from.
 */
export function withinTwin(blocks) {
  let lastEye, wetFrom
  return (eye) => {
    const inLine = blocks.filter(
      ({ box: { min, max } }) => eye.x > min.x && eye.x < max.x && eye.z > min.z && eye.z < max.z,
    )
    const ceilings = inLine
      .filter(({ kind }) => kind === 'slab')
      .flatMap(({ box }) => [box.min.y, box.max.y])
      .filter((y) => y > eye.y)
    const holds = ({ kind, box: { min, max } }) =>
      eye.y < max.y && (kind === 'tank' ? eye.y > min.y : kind === 'pool' && !ceilings.some((y) => y < max.y))
    const [found] = inLine.filter(holds).sort((a, b) => a.box.max.y - b.box.max.y)
    const staysWet =
      wetFrom &&
      ceilings.length > 0 &&
      eye.y < wetFrom.box.max.y &&
      (eye.equals(lastEye) || !blocks.some((block) => crosses(block, lastEye, eye)))
    lastEye = eye.clone()
    return (wetFrom = found ?? (staysWet ? wetFrom : undefined))
  }
}
