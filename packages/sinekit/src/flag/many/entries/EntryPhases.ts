import { phaseOffset } from '../../wind/phases.js'
import type { FlagList } from '../flagsOptions.js'

/** Gives entries phases of their own, which last while the list around them changes. */
export class EntryPhases {
  private entries: FlagList = []
  private phases = new Float32Array()
  private issued = 0

  /** An entry keeps its phase. A new object takes over that of the one it replaces, as when a flag is recoloured. */
  assign(entries: FlagList): Float32Array {
    const { entries: oldEntries, phases: oldPhases } = this
    const phasesOfDisplaced = new Map<unknown, number>()
    for (let i = 0; i < oldEntries.length; i++) {
      if (oldEntries[i] !== entries[i] && oldEntries[i]) phasesOfDisplaced.set(oldEntries[i], oldPhases[i])
    }
    const moved = new Set<unknown>()
    for (let i = 0; i < entries.length; i++) {
      if (entries[i] !== oldEntries[i] && phasesOfDisplaced.has(entries[i])) moved.add(entries[i])
    }

    this.phases = new Float32Array(entries.length)
    for (let i = 0; i < entries.length; i++) {
      const hadEntry = i < oldEntries.length
      if (hadEntry && entries[i] === oldEntries[i]) this.phases[i] = oldPhases[i]
      else if (moved.has(entries[i])) this.phases[i] = phasesOfDisplaced.get(entries[i])!
      else if (hadEntry && !moved.has(oldEntries[i])) this.phases[i] = oldPhases[i]
      else this.phases[i] = phaseOffset(this.issued++)
    }
    this.entries = entries.slice()
    return this.phases
  }
}
