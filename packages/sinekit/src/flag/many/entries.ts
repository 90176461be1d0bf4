import { Euler, Quaternion, Vector3, type EulerTuple, type Matrix4 } from 'three'
import { check, color, finite, type Rule } from '../../shared/rules.js'
import { phaseOffset } from '../wind.js'
import type { FlagEntry } from './options.js'

const position = /* @__PURE__ */ new Vector3()
const scale = /* @__PURE__ */ new Vector3()
const euler = /* @__PURE__ */ new Euler()
const rotation = /* @__PURE__ */ new Quaternion()

function isTriple(value: unknown): boolean {
  const { x, y, z, 0: first = x, 1: second = y, 2: third = z } = value as Record<string, unknown>
  return Number.isFinite(first) && Number.isFinite(second) && Number.isFinite(third)
}

const entryRules: [keyof FlagEntry, Rule][] = [
  ['position', [isTriple, '[x, y, z] or a Vector3']],
  ['rotation', [isTriple, '[x, y, z] or an Euler']],
  ['scale', [(value) => Number.isFinite(value) || isTriple(value), 'a number, [x, y, z] or a Vector3']],
  ['phase', finite],
  ['color', color],
]

export function checkEntry(entry: FlagEntry, index: number): void {
  if (!entry) check('WavingFlags', `flags[${index}]`, entry, [Boolean, 'an object'])
  for (const [name, rule] of entryRules) {
    const value = entry[name]
    if (value !== undefined && value !== null && !rule[0](value))
      check('WavingFlags', `flags[${index}].${name}`, value, rule)
  }
}

function read(target: Vector3, value: FlagEntry['scale'], absent: number): Vector3 {
  value ??= absent
  if (typeof value === 'number') return target.setScalar(value)
  return 'x' in value ? target.copy(value) : target.fromArray(value)
}

export function placementOf(entry: FlagEntry, target: Matrix4): Matrix4 {
  euler.set(0, 0, 0, 'XYZ')
  if (entry.rotation && 'x' in entry.rotation) euler.copy(entry.rotation)
  else if (entry.rotation) euler.fromArray(entry.rotation as EulerTuple)
  return target.compose(
    read(position, entry.position, 0),
    rotation.setFromEuler(euler),
    read(scale, entry.scale, 1),
  )
}

/** Gives entries phases of their own, which last while the list around them changes. */
export class OwnPhases {
  private entries: readonly FlagEntry[] = []
  private phases = new Float32Array()
  private issued = 0

  /** An entry keeps its phase. A new object takes over that of the one it replaces, as when a flag is recoloured. */
  assign(entries: readonly FlagEntry[]): Float32Array {
    const { entries: before, phases: old } = this
    const moved = new Map<FlagEntry, number>()
    before.forEach((entry, i) => entry !== entries[i] && moved.set(entry, old[i]))
    const staying = new Set(moved.size ? entries.filter((entry) => moved.has(entry)) : [])
    this.phases = new Float32Array(entries.length)
    entries.forEach((entry, i) => {
      const inherits = i < before.length && !staying.has(before[i])
      this.phases[i] =
        entry === before[i] ? old[i] : (moved.get(entry) ?? (inherits ? old[i] : phaseOffset(this.issued++)))
    })
    this.entries = [...entries]
    return this.phases
  }
}
