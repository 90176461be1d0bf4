import { BufferAttribute, BufferGeometry, Vector3 } from 'three'
import { Users } from '../../Users.js'
import { type AnyAttribute, versionOf } from '../../materials/meshHelpers.js'
import { restShapeOf } from '../pose/RestShape.js'

/** In the cloth's u and v: a geometry with a longer edge is too coarse to wave, and is divided down to the shorter. */
const COARSE_EDGE = 0.1
const FINE_EDGE = 0.03

export const isInstanced = (attribute: AnyAttribute): boolean =>
  'meshPerAttribute' in ('data' in attribute ? attribute.data : attribute)

const attributesOf = ({ attributes, index }: BufferGeometry): AnyAttribute[] => [
  ...Object.values(attributes),
  ...(index ? [index] : []),
]

/** Splits triangles at the middle of their longest edge. Only an edge's own length decides, so no cracks open. */
class Divider {
  readonly indices: number[] = []
  /** The two vertices that each new one lies between. */
  readonly parents: [number, number][] = []
  private readonly places: Vector3[]
  private readonly middles = new Map<string, number>()

  constructor(geometry: BufferGeometry) {
    const { position } = geometry.attributes
    const { geometryToCloth } = restShapeOf(geometry)
    this.places = Array.from({ length: position.count }, (_, i) =>
      new Vector3().fromBufferAttribute(position, i).applyMatrix4(geometryToCloth).setZ(0),
    )
  }

  lengthOf(a: number, b: number): number {
    return this.places[a].distanceTo(this.places[b])
  }

  add(a: number, b: number, c: number): void {
    const [ab, bc, ca] = [this.lengthOf(a, b), this.lengthOf(b, c), this.lengthOf(c, a)]
    if (!(Math.max(ab, bc, ca) > FINE_EDGE)) return void this.indices.push(a, b, c)
    if (ab < bc || ab < ca) return this.add(b, c, a)
    const middle = this.middleOf(Math.min(a, b), Math.max(a, b))
    this.add(a, middle, c)
    this.add(middle, b, c)
  }

  private middleOf(a: number, b: number): number {
    const key = `${a} ${b}`
    if (!this.middles.has(key)) {
      this.middles.set(key, this.places.push(this.places[a].clone().add(this.places[b]).divideScalar(2)) - 1)
      this.parents.push([a, b])
    }
    return this.middles.get(key)!
  }
}

function interpolate(attribute: AnyAttribute, parents: Divider['parents']): AnyAttribute {
  if (isInstanced(attribute)) return attribute.clone()
  const { count, itemSize } = attribute
  const array = new Float32Array((count + parents.length) * itemSize)
  for (let i = 0; i < count * itemSize; i++)
    array[i] = attribute.getComponent(Math.floor(i / itemSize), i % itemSize)
  parents.forEach(([a, b], i) => {
    for (let j = 0; j < itemSize; j++)
      array[(count + i) * itemSize + j] = (array[a * itemSize + j] + array[b * itemSize + j]) / 2
  })
  return new BufferAttribute(array, itemSize)
}

/** A finer copy of a user's geometry. three's `TessellateModifier` would drop its groups and any attributes of its own. */
export class DividedGeometry extends BufferGeometry {
  isRetired = false
  readonly users = new Users(() => {
    this.isRetired = true
    this.dispose()
  })

  constructor(readonly original?: BufferGeometry) {
    super()
  }
}

function divide(original: BufferGeometry): DividedGeometry | undefined {
  const { index, attributes, morphAttributes, groups, drawRange } = original
  if (!attributes.position || !(restShapeOf(original).size.x * restShapeOf(original).size.y > 0))
    return undefined
  const divider = new Divider(original)
  const corners = Array.from(
    { length: index?.count ?? attributes.position.count },
    (_, i) => index?.getX(i) ?? i,
  )
  corners.length -= corners.length % 3
  if (
    !corners.some((corner, i) => divider.lengthOf(corner, corners[i % 3 === 2 ? i - 2 : i + 1]) > COARSE_EDGE)
  )
    return undefined

  // Where each of the original's triangles starts in the new index.
  const starts = [0]
  for (let i = 0; i < corners.length; i += 3) {
    divider.add(corners[i], corners[i + 1], corners[i + 2])
    starts.push(divider.indices.length)
  }
  const startOf = (corner: number): number => starts[Math.min(Math.floor(corner / 3), starts.length - 1)]

  const divided = new DividedGeometry(original).setIndex(divider.indices)
  for (const name in attributes) divided.setAttribute(name, interpolate(attributes[name], divider.parents))
  for (const [name, targets] of Object.entries(morphAttributes)) {
    Object.assign(divided.morphAttributes, {
      [name]: targets.map((target) => interpolate(target, divider.parents)),
    })
  }
  divided.morphTargetsRelative = original.morphTargetsRelative
  for (const { start, count, materialIndex } of groups)
    divided.addGroup(startOf(start), startOf(start + count) - startOf(start), materialIndex)
  divided.setDrawRange(
    startOf(drawRange.start),
    startOf(drawRange.start + drawRange.count) - startOf(drawRange.start),
  )
  return divided
}

interface Division {
  divided: DividedGeometry | undefined
  /** All of the original that it was made from. */
  inputs: unknown[]
}

const divisions = new WeakMap<BufferGeometry, Division>()

/** The geometry itself, or if it is too coarse to wave, a finer copy of it as it is now. */
export function divideIfCoarse(geometry: BufferGeometry): BufferGeometry {
  let division = divisions.get(geometry)
  // A fine geometry is not measured again, as its vertices may be animated.
  if (division && !division.divided && division.inputs[0] === attributesOf(geometry)[0]) return geometry
  const { groups, drawRange } = geometry
  const inputs = [
    ...attributesOf(geometry).flatMap((each) => [each, versionOf(each)]),
    ...groups,
    drawRange.start,
    drawRange.count,
  ]
  const isCurrent =
    division?.inputs.length === inputs.length && inputs.every((input, i) => input === division!.inputs[i])
  if (!isCurrent || division!.divided?.isRetired)
    divisions.set(geometry, (division = { divided: divide(geometry), inputs }))
  return division!.divided ?? geometry
}
