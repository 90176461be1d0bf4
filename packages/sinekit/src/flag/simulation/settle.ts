// How a cloth comes to appear settled. Most of the way is simulated on a coarser grid, which costs far less.
import { cellsFor, DEFAULT_CELLS, type ClothLayout } from './clothLayout.js'
import { ClothSimulation, STEP_SECONDS } from './ClothSimulation.js'
import { FLAG_STIFFNESS } from './Links.js'

/** The cells of the drafts. A grid starts from the first that has under half as many as itself. */
const DRAFT_CELLS = [DEFAULT_CELLS, 60]
/** The seconds that are simulated from a flat sheet, and from a draft's pose. */
const SECONDS = {
  inWind: { fromFlat: 1, fromDraft: 0.05 },
  // A draft has no pleats, and they take this long to run down a banner.
  gathered: { fromFlat: 2, fromDraft: 1 },
  calm: { fromFlat: 3, fromDraft: 1 },
}
const MAX_RESTING_POSES = 16

/** The positions of cloths that came to rest lately, for others like them. */
const restingPoses = new Map<string, Float64Array>()

/** Starts a cloth anew, flying or hanging. `phase`, from 0 to 1, sets one flag apart from the next. */
export function settle(simulation: ClothSimulation, phase: number): void {
  simulation.obstacles.skipSweeps()
  if (!simulation.surroundings.isCalm) return simulate(simulation, phase)

  const key = describe(simulation)
  const known = restingPoses.get(key)
  if (!known) simulate(simulation, phase)
  const pose = known ?? simulation.particles.positions.slice()
  simulation.restAt(pose)
  restingPoses.set(key, pose)
  if (restingPoses.size > MAX_RESTING_POSES) restingPoses.delete(restingPoses.keys().next().value!)
}

function simulate(simulation: ClothSimulation, phase: number): void {
  const { layout, particles, surroundings, obstacles } = simulation
  const seconds = surroundings.isCalm ? SECONDS.calm : layout.isGathered ? SECONDS.gathered : SECONDS.inWind
  const cells = particles.columns * particles.rows
  const draftCells = DRAFT_CELLS.find((each) => 2 * each < cells)
  if (draftCells === undefined) {
    simulation.restart(phase)
    return simulation.run(seconds.fromFlat / STEP_SECONDS)
  }
  const draftLayout = draftCells === DEFAULT_CELLS ? layout : soften(layout)
  const grid = cellsFor(layout.width / layout.height, draftCells)
  const draft = new ClothSimulation(grid, draftLayout, surroundings, obstacles)
  simulate(draft, phase)
  simulation.continueFrom(draft)
  // A finer grid takes fewer steps, and so about as long.
  simulation.run((seconds.fromDraft / STEP_SECONDS) * Math.min(1, DEFAULT_CELLS / cells))
}

/** A very coarse grid is stiffer than the cloth that it stands for: by its deep pleats, or else by its long links. */
function soften(layout: ClothLayout): ClothLayout {
  if (layout.isGathered) return { ...layout, isGathered: false }
  return layout.stiffness > FLAG_STIFFNESS ? layout : { ...layout, stiffness: 0 }
}

/** All that decides how a cloth hangs in calm air, less any rounding error. */
function describe({ particles, layout, surroundings, obstacles }: ClothSimulation): string {
  return JSON.stringify(
    [particles.columns, particles.rows, layout, surroundings.down, surroundings.weight, obstacles],
    (_, value: unknown) => (typeof value === 'number' ? Math.round(value * 1e6) : value),
  )
}
