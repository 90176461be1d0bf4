// Keeps a formula's cloth in front of the plane z = 0. `wall.glsl.ts` and `wall.tsl.ts` are its twins.
import { lengthOf } from '../../../math.js'
import { amplitudeOf, isPinned } from '../../pose/FlagPose.js'
import type { ClothShape } from '../ClothShape.js'
import { awayFromPin } from '../pinnedCoordinates.js'

/** A smooth `max(z, 0)`. Within `cushion` of the wall, folds are flattened by about half, so they still show. */
const inFront = (z: number, cushion: number): number => (z + lengthOf(z, cushion)) / 2

export const againstWall = (shape: ClothShape): ClothShape => ({
  getPoint(pose, u, v, target) {
    const cushion = amplitudeOf(pose) * (isPinned(pose) ? awayFromPin(pose, u, v) : 1)
    return target.setZ(inFront(shape.getPoint(pose, u, v, target).z, cushion))
  },

  getMaxDistance: (pose, du, dv) => shape.getMaxDistance(pose, du, dv) + amplitudeOf(pose) * (du + dv),

  getBounds(pose, target) {
    const { min, max } = shape.getBounds(pose, target)
    min.z = 0
    max.z = inFront(max.z, amplitudeOf(pose))
    return target
  },

  getReach: shape.getReach,
})
