/**
 * The rules of `within`, for blocks that lie along the axes, with y up. A `pool` is the top of its block, a `tank` is
 * all of it, and a `slab` is solid. Returns the block that holds the eye.
 */
export function withinTwin(blocks, eye) {
  const inLine = blocks.filter(
    ({ box: { min, max } }) => eye.x > min.x && eye.x < max.x && eye.z > min.z && eye.z < max.z,
  )
  const floors = inLine.filter(({ kind }) => kind === 'slab').flatMap(({ box }) => [box.min.y, box.max.y])
  const holds = ({ kind, box: { min, max } }) =>
    eye.y < max.y &&
    (kind === 'tank' ? eye.y > min.y : kind === 'pool' && !floors.some((y) => y > eye.y && y < max.y))
  return inLine.filter(holds).sort((a, b) => a.box.max.y - b.box.max.y)[0]
}
