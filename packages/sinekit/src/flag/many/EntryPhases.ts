import { phaseOffset } from '../phases.js'
import type { FlagList } from './flagsOptions.js'

/** Gives entries phases of their own, which last while the list around them changes. */
export class EntryPhases {
  private entries: FlagList = []
  private phases = new Float32Array()
  private issued = 0

  /** An entry keeps its phase. A new object takes over that of the one it replaces, as when a flag is recoloured. */
  assign(entries: FlagList): Float32Array {
    const { entries: oldEntries, phases: oldPhases } = this
    const phasesOfDisplaced = new Map<unknown, number>()
    oldEntries.forEach((entry, i) => {
      if (entry && entry !== entries[i]) phasesOfDisplaced.set(entry, oldPhases[i])
    })
    const moved = new Set(
      phasesOfDisplaced.size ? entries.filter((entry) => phasesOfDisplaced.has(entry)) : [],
    )

    this.phases = new Float32Array(entries.length)
    for (let i = 0; i < entries.length; i++) {
      const keepsPlace = entries[i] === oldEntries[i]
      const replacesOne = i < oldEntries.length && !moved.has(oldEntries[i])
      if (!keepsPlace && moved.has(entries[i])) this.phases[i] = phasesOfDisplaced.get(entries[i])!
      else if (i < oldEntries.length && (keepsPlace || replacesOne)) this.phases[i] = oldPhases[i]
      else this.phases[i] = phaseOffset(this.issued++)
    }
    this.entries = [...entries]
    return this.phases
  }
}
