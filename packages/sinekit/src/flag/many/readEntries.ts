import { Euler, Matrix4, Quaternion, Vector3, type Color, type EulerOrder } from 'three'
import { anyNumber, color, fraction, isFiniteNumber, type OptionType } from '../../shared/optionTypes.js'
import { WHITE } from '../../shared/surfaceOptions.js'
import { markForUpload, SHARED, toAngleSetting, type FlagInstances } from './FlagInstances.js'
import type { FlagEntry, FlagList } from './flagsOptions.js'

/** Told about a field that cannot be used, which then takes its default. */
export type OnInvalidField = (name: string, value: unknown, allowed: string) => void

const eulerOrders: readonly unknown[] = ['XYZ', 'YXZ', 'ZXY', 'ZYX', 'YZX', 'XZY']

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

function orderOf(value: unknown): EulerOrder {
  const order: unknown = Array.isArray(value) ? value[3] : (value as Euler | undefined)?.order
  return eulerOrders.includes(order) ? (order as EulerOrder) : 'XYZ'
}

/** Writes all of every entry but its picture. Only the first fault is reported. */
export function readEntries(
  entries: FlagList,
  defaultPhases: Float32Array,
  instances: FlagInstances,
  onInvalid: OnInvalidField,
): { hasWind: boolean } {
  let hasWind = false
  let hasReported = false
  // Long lists repeat a few colours, and parsing one is slow.
  const parsedColors = new Map<unknown, Color | undefined>()

  function refuse(index: number, field: string, value: unknown, allowed: string): void {
    if (!hasReported) onInvalid(`flags[${index}]${field}`, value, allowed)
    hasReported = true
  }

  function readVectorField(
    index: number,
    field: string,
    value: unknown,
    target: Vector3,
    absent: number,
  ): void {
    if (readVector(value ?? absent, target)) return
    refuse(index, field, value, 'a number, [x, y, z], a Vector3 or an Euler')
    target.setScalar(absent)
  }

  function readColor(index: number, value: unknown): Color | undefined {
    if (value === undefined || value === null) return undefined
    if (!parsedColors.has(value)) parsedColors.set(value, color.parse(value))
    const parsed = parsedColors.get(value)
    if (!parsed) refuse(index, '.color', value, color.allowed)
    return parsed
  }

  function readNumber(
    index: number,
    field: string,
    value: unknown,
    type: OptionType<number>,
  ): number | undefined {
    if (value === undefined || value === null) return undefined
    const parsed = type.parse(value)
    if (parsed === undefined) refuse(index, field, value, type.allowed)
    return parsed
  }

  for (let i = 0; i < entries.length; i++) {
    const entry: FlagEntry = entries[i] || {}
    if (typeof entry !== 'object') refuse(i, '', entry, 'an object')
    readVectorField(i, '.position', entry.position, position, 0)
    readVectorField(i, '.rotation', entry.rotation, angles, 0)
    readVectorField(i, '.scale', entry.scale, scale, 1)
    rotation.setFromEuler(euler.setFromVector3(angles, orderOf(entry.rotation)))
    placement.compose(position, rotation, scale).toArray(instances.matrix.array, i * 16)

    const ownColor = readColor(i, entry.color)
    const tint = ownColor ?? WHITE
    tint.toArray(instances.color.array, i * 3)
    instances.picture.setW(i, ownColor ? 0 : 1)

    const wind = readNumber(i, '.wind', entry.wind, fraction)
    hasWind ||= wind !== undefined
    // The phase is wrapped here, because an attribute has only single precision.
    instances.settings.setX(i, (readNumber(i, '.phase', entry.phase, anyNumber) ?? defaultPhases[i]) % 1)
    instances.settings.setZ(i, readNumber(i, '.hoist', entry.hoist, fraction) ?? SHARED)
    instances.setWind(
      i,
      wind ?? SHARED,
      toAngleSetting(readNumber(i, '.direction', entry.direction, anyNumber)),
    )
  }
  for (const attribute of [instances.matrix, instances.color, instances.picture, instances.settings]) {
    markForUpload(attribute, 0, entries.length)
  }
  return { hasWind }
}
