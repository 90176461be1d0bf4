import { Euler, Matrix4, Quaternion, Vector3, type Color, type EulerOrder } from 'three'
import { anyNumber, color, fraction, isFiniteNumber, type OptionType } from '../../../options/optionTypes.js'
import { EntryPhases } from './EntryPhases.js'
import { EntryField, type FlagInstances, SHARED, toAngleSetting } from './FlagInstances.js'
import type { FlagEntry, FlagList } from '../flagsOptions.js'

/** Told about a field that cannot be used, which then takes its default. */
export type OnInvalidField = (name: string, value: unknown, allowed: string) => void

/** Where each field starts in an entry's record. */
const Field = {
  Position: 0,
  Angles: 3,
  Order: 6,
  Scale: 7,
  Color: 10,
  Wind: 13,
  Hoist: 14,
  Direction: 15,
  Phase: 16,
} as const
const RECORD_SIZE = 17

const eulerOrders: readonly EulerOrder[] = ['XYZ', 'YXZ', 'ZXY', 'ZYX', 'YZX', 'XZY']
const NO_ENTRY: FlagEntry = {}

const position = new Vector3()
const angles = new Vector3()
const scale = new Vector3()
const euler = new Euler()
const rotation = new Quaternion()
const placement = new Matrix4()

/** Reads what fiber takes for a vector. Returns false if `value` is none of those. */
function readVector(value: unknown, target: Vector3): boolean {
  if (typeof value === 'number') target.setScalar(value)
  else if (Array.isArray(value)) target.fromArray(value)
  else target.copy(value as Vector3)
  return isFiniteNumber(target.x) && isFiniteNumber(target.y) && isFiniteNumber(target.z)
}

/** A rotation's place in `eulerOrders`. */
function orderOf(value: unknown): number {
  const order: unknown = Array.isArray(value) ? value[3] : (value as Euler | undefined)?.order
  return order === undefined ? 0 : Math.max(0, eulerOrders.indexOf(order as EulerOrder))
}

/**
 * Writes all of each entry but its picture to the instances. It keeps the values that it last read, and writes only
 * fields that differ, so little is uploaded and what `setMatrixAt` and its like have set is left standing.
 */
export class EntryReader {
  /** What each entry last held. NaN, which differs from any value, where there was none. */
  private records = new Float32Array()
  /** Each entry's last `color`, as given. */
  private readonly givenColors: unknown[] = []
  /** Long lists repeat a few colours, and parsing one is slow. */
  private readonly parsedColors = new Map<unknown, Color>()
  private readonly phases = new EntryPhases()
  private count = 0
  private hasReported = false

  constructor(private readonly onInvalid: OnInvalidField) {}

  /** Only the first fault is reported. */
  read(entries: FlagList, instances: FlagInstances): void {
    const defaultPhases = this.phases.assign(entries)
    this.resize(entries.length, instances.capacity)
    this.hasReported = false
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i] || NO_ENTRY
      if (typeof entry !== 'object') this.refuse(i, '', entry, 'an object')
      this.readPlacement(i, entry, instances)
      this.readColor(i, entry, instances)

      const wind = this.readNumber(i, '.wind', entry.wind, fraction) ?? SHARED
      if (this.record(i, Field.Wind, wind)) instances.setWind(i, wind)
      // The phase is wrapped here, because the texture has only single precision.
      const phase = (this.readNumber(i, '.phase', entry.phase, anyNumber) ?? defaultPhases[i]) % 1
      if (this.record(i, Field.Phase, phase)) instances.set(i, EntryField.Phase, phase)
      const hoist = this.readNumber(i, '.hoist', entry.hoist, fraction) ?? SHARED
      if (this.record(i, Field.Hoist, hoist)) instances.set(i, EntryField.Hoist, hoist)
      const direction = toAngleSetting(this.readNumber(i, '.direction', entry.direction, anyNumber))
      if (this.record(i, Field.Direction, direction)) instances.setDirection(i, direction)
    }
    this.parsedColors.clear()
  }

  private resize(count: number, capacity: number): void {
    const kept = Math.min(count, this.count)
    if (this.records.length !== capacity * RECORD_SIZE) {
      const records = new Float32Array(capacity * RECORD_SIZE)
      records.set(this.records.subarray(0, kept * RECORD_SIZE))
      this.records = records
    }
    this.records.fill(NaN, kept * RECORD_SIZE, count * RECORD_SIZE)
    this.givenColors.length = kept
    this.count = count
  }

  /** Returns true if `value` differs from the last one. */
  private record(index: number, field: number, value: number): boolean {
    const offset = index * RECORD_SIZE + field
    if (this.records[offset] === Math.fround(value)) return false
    this.records[offset] = value
    return true
  }

  private recordThree(index: number, field: number, x: number, y: number, z: number): boolean {
    const xDiffers = this.record(index, field, x)
    const yDiffers = this.record(index, field + 1, y)
    return this.record(index, field + 2, z) || xDiffers || yDiffers
  }

  private readPlacement(index: number, entry: FlagEntry, instances: FlagInstances): void {
    this.readVectorField(index, '.position', entry.position, position, 0)
    this.readVectorField(index, '.rotation', entry.rotation, angles, 0)
    this.readVectorField(index, '.scale', entry.scale, scale, 1)
    const order = orderOf(entry.rotation)

    const moved = this.recordThree(index, Field.Position, position.x, position.y, position.z)
    const turned = this.recordThree(index, Field.Angles, angles.x, angles.y, angles.z)
    const scaled = this.recordThree(index, Field.Scale, scale.x, scale.y, scale.z)
    if (!(this.record(index, Field.Order, order) || moved || turned || scaled)) return
    rotation.setFromEuler(euler.setFromVector3(angles, eulerOrders[order]))
    instances.setMatrix(index, placement.compose(position, rotation, scale))
  }

  private readVectorField(
    index: number,
    field: string,
    value: unknown,
    target: Vector3,
    absent: number,
  ): void {
    if (value !== undefined && value !== null) {
      if (readVector(value, target)) return
      this.refuse(index, field, value, 'a number, [x, y, z], a Vector3 or an Euler')
    }
    target.setScalar(absent)
  }

  private readColor(index: number, entry: FlagEntry, instances: FlagInstances): void {
    const { givenColors } = this
    const value = entry.color ?? undefined
    // An object may have been changed in place.
    if (index < givenColors.length && value === givenColors[index] && typeof value !== 'object') return
    givenColors[index] = value

    const own = value === undefined ? undefined : this.parseColor(index, value)
    if (this.recordThree(index, Field.Color, own?.r ?? SHARED, own?.g ?? SHARED, own?.b ?? SHARED)) {
      instances.setColor(index, own)
    }
  }

  private parseColor(index: number, value: unknown): Color | undefined {
    const parsed = this.parsedColors.get(value) ?? color.parse(value)
    if (!parsed) this.refuse(index, '.color', value, color.allowed)
    else if (typeof value === 'string') this.parsedColors.set(value, parsed)
    return parsed
  }

  private readNumber(
    index: number,
    field: string,
    value: unknown,
    type: OptionType<number>,
  ): number | undefined {
    if (value === undefined || value === null) return undefined
    const parsed = type.parse(value)
    if (parsed === undefined) this.refuse(index, field, value, type.allowed)
    return parsed
  }

  private refuse(index: number, field: string, value: unknown, allowed: string): void {
    if (!this.hasReported) this.onInvalid(`flags[${index}]${field}`, value, allowed)
    this.hasReported = true
  }
}
