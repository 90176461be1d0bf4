/** The nth flag's own phase. Steps of the golden ratio keep any few neighbours far apart. */
export const phaseOffset = (index: number): number => (index * 0.6180339887) % 1

/** Hands each flag the lowest free place, so that the same tree of flags always gets the same phases. */
export class PhasePlaces {
  private readonly taken: boolean[] = []
  private lowestFree = 0

  claim(): number {
    while (this.taken[this.lowestFree]) this.lowestFree++
    this.taken[this.lowestFree] = true
    return this.lowestFree
  }

  release(place: number): void {
    this.taken[place] = false
    this.lowestFree = Math.min(this.lowestFree, place)
  }
}
