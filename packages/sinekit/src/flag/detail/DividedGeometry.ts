import { BufferAttribute, BufferGeometry, InstancedBufferAttribute } from 'three'
import { type AnyAttribute, versionOf } from '../../materials/attributes.js'
import { Users } from '../../Users.js'
import { divide, isCoarse, type Division } from './divide.js'

const meshPerAttributeOf = (attribute: AnyAttribute): number | undefined =>
  (('data' in attribute ? attribute.data : attribute) as InstancedBufferAttribute).meshPerAttribute

export const isInstanced = (attribute: AnyAttribute): boolean => meshPerAttributeOf(attribute) !== undefined

const attributesOf = ({ attributes, morphAttributes }: BufferGeometry): AnyAttribute[] => [
  ...Object.values(attributes),
  ...Object.values(morphAttributes).flat(),
]

function readValues(attribute: AnyAttribute, target: Float32Array): Float32Array {
  const { count, itemSize } = attribute
  for (let i = 0; i < count * itemSize; i++)
    target[i] = attribute.getComponent(Math.floor(i / itemSize), i % itemSize)
  return target
}

/**
 * A finer copy of a user's geometry, whose index holds each level of detail. three's `TessellateModifier` would drop its
 * groups and any attributes of its own.
 */
export class DividedGeometry extends BufferGeometry {
  isRetired = false
  readonly users = new Users(() => {
    this.isRetired = true
    this.dispose()
  })

  private readonly division: Division
  /** For each of the original's attributes, the copy and the version that it holds. */
  private readonly copies = new Map<AnyAttribute, { copy: BufferAttribute; version: number }>()

  constructor(readonly original: BufferGeometry) {
    super()
    this.division = divide(original)
    this.setIndex(this.division.levels.flatMap(({ corners }) => corners))
    for (const name in original.attributes) this.setAttribute(name, this.addCopy(original.attributes[name]))
    for (const [name, targets] of Object.entries(original.morphAttributes))
      Object.assign(this.morphAttributes, { [name]: targets.map((target) => this.addCopy(target)) })
    this.morphTargetsRelative = original.morphTargetsRelative
    this.followOriginal()
  }

  /** Takes up values that were changed in place. The triangles stay, so an animated attribute costs only its upload. */
  followOriginal(): void {
    for (const [attribute, entry] of this.copies) {
      if (entry.version !== versionOf(attribute)) this.interpolate(attribute, entry.copy)
      entry.version = versionOf(attribute)
    }
    this.groups = this.original.groups.map((group) => ({ ...group }))
    this.setLevel(0)
  }

  /** The finest level with at most this many triangles, or else the original's own. 0 is the finest of all. */
  levelWithin(triangles: number): number {
    const { levels } = this.division
    const level = levels.findIndex(({ corners }) => corners.length <= 3 * triangles)
    return level < 0 ? levels.length - 1 : level
  }

  /** A render that is under way holds the groups, so they are changed in place. */
  setLevel(level: number): void {
    const { levels } = this.division
    const { starts } = levels[level]
    let offset = 0
    for (let i = 0; i < level; i++) offset += levels[i].corners.length
    const startOf = (corner: number): number => starts[Math.min(Math.floor(corner / 3), starts.length - 1)]
    const setRange = (target: { start: number; count: number }, { start, count } = target): void => {
      target.start = offset + startOf(start)
      target.count = startOf(start + count) - startOf(start)
    }
    setRange(this.drawRange, this.original.drawRange)
    this.groups.forEach((group, i) => setRange(group, this.original.groups[i]))
  }

  /** A clone has the finest level alone. The others would spoil `computeVertexNormals` and the like. */
  override clone(): this {
    return new BufferGeometry().copy(this).setIndex(this.division.levels[0].corners) as this
  }

  private addCopy(attribute: AnyAttribute): BufferAttribute {
    const { count, itemSize } = attribute
    const perAttribute = meshPerAttributeOf(attribute)
    const copy = perAttribute
      ? new InstancedBufferAttribute(new Float32Array(count * itemSize), itemSize, false, perAttribute)
      : new BufferAttribute(new Float32Array((count + this.division.parents.length) * itemSize), itemSize)
    if (!this.copies.has(attribute)) this.copies.set(attribute, { copy, version: -1 })
    return this.copies.get(attribute)!.copy
  }

  private interpolate(attribute: AnyAttribute, copy: BufferAttribute): void {
    const { count, itemSize } = attribute
    const values = readValues(attribute, copy.array as Float32Array)
    copy.needsUpdate = true
    if (isInstanced(attribute)) return
    this.division.parents.forEach(([a, b], i) => {
      for (let j = 0; j < itemSize; j++)
        values[(count + i) * itemSize + j] = (values[a * itemSize + j] + values[b * itemSize + j]) / 2
    })
  }
}

const byContent = new Map<string, WeakRef<DividedGeometry>>()
const collected = new FinalizationRegistry<string>((content) => {
  if (!byContent.get(content)?.deref()) byContent.delete(content)
})

/** One copy for all geometries that are alike, such as the `<planeGeometry>` in each of many flags. */
function getSharedCopy(geometry: BufferGeometry): DividedGeometry {
  const { attributes, morphAttributes, morphTargetsRelative, index, groups, drawRange } = geometry
  const content = JSON.stringify([
    [Object.keys(attributes), Object.keys(morphAttributes), morphTargetsRelative, groups, drawRange],
    index?.array.join(),
    attributesOf(geometry).map((each) =>
      readValues(each, new Float32Array(each.count * each.itemSize)).join(),
    ),
  ])
  let shared = byContent.get(content)?.deref()
  if (!shared || shared.isRetired) {
    // Of a copy, since any one of them may change later.
    shared = new DividedGeometry(new BufferGeometry().copy(geometry))
    byContent.set(content, new WeakRef(shared))
    collected.register(shared, content)
  }
  return shared
}

interface Reading {
  divided: DividedGeometry | undefined
  /** The attributes and the index that were read. */
  parts: unknown[]
  /** All that can change in place. */
  versions: string
}

const readings = new WeakMap<BufferGeometry, Reading>()

/** The geometry itself, or if it is too coarse to wave, a finer copy of it as it is now. */
export function divideIfCoarse(geometry: BufferGeometry): BufferGeometry {
  const { index, groups, drawRange } = geometry
  const attributes = attributesOf(geometry)
  const parts = [index, index?.version, ...attributes]
  const last = readings.get(geometry)
  const hasSameParts = last?.parts.length === parts.length && parts.every((part, i) => part === last.parts[i])
  // A fine geometry is not measured again, as its vertices may be animated.
  if (hasSameParts && !last.divided) return geometry

  const ranges = [drawRange, ...groups].flatMap((range) => Object.values(range))
  const versions = [...attributes.map(versionOf), ...ranges].join()
  let divided = last?.divided
  if (!hasSameParts || divided?.isRetired) {
    if (!isCoarse(geometry)) divided = undefined
    else divided = attributes.some(isInstanced) ? new DividedGeometry(geometry) : getSharedCopy(geometry)
  } else if (versions === last.versions) return divided!
  else if (divided?.original === geometry) divided.followOriginal()
  else divided = new DividedGeometry(geometry)
  readings.set(geometry, { divided, parts, versions })
  return divided ?? geometry
}
