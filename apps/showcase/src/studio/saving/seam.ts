import type { Vector3 } from 'three'

/** A run of frames to save. The `fade` frames that follow it are dissolved into its first ones. */
export interface Cut {
  start: number
  frames: number
  fade: number
}

const SHORTEST_SECONDS = 2.5
const LONGEST_SECONDS = 5
const FADE_SECONDS = 0.25

/** Simulated cloth never repeats. This finds the two moments at which it moves most alike. */
export function bestCut(poses: Vector3[][], framesPerSecond: number): Cut {
  const [shortest, longest, fade] = [SHORTEST_SECONDS, LONGEST_SECONDS, FADE_SECONDS].map((seconds) =>
    Math.round(seconds * framesPerSecond),
  )
  const gap = (a: number, b: number): number =>
    poses[a].reduce((sum, point, i) => sum + point.distanceToSquared(poses[b][i]), 0)

  let best = { start: 0, frames: shortest, mismatch: Infinity }
  for (let frames = shortest; frames <= longest; frames++) {
    for (let start = 0; start + frames + fade < poses.length; start++) {
      const mismatch = gap(start, start + frames) + gap(start + fade, start + frames + fade)
      if (mismatch < best.mismatch) best = { start, frames, mismatch }
    }
  }
  return { start: best.start, frames: best.frames, fade }
}
