import type { FlagpoleGroup } from 'sinekit'
import { Vector3, type Mesh, type PlaneGeometry, type Scene } from 'three'

// The names of the flag or water, and of the pole, in the scene.
export const SURFACE = 'surface'
export const POLE = 'pole'

/** Cells along each side of the lattice on which a pose is read. */
const CELLS = 8
/** The top of the finial, for each unit of a mast's height. */
const FINIAL = 1.045

type Surface = Mesh<PlaneGeometry> & { width: number; height: number }

export const surfaceIn = (scene: Scene): Surface => scene.getObjectByName(SURFACE) as Surface
const poleIn = (scene: Scene): FlagpoleGroup | undefined => scene.getObjectByName(POLE) as FlagpoleGroup

/** Points all over the flag or water, in the world, as it is drawn now. */
export function poseIn(scene: Scene): Vector3[] {
  const surface = surfaceIn(scene)
  surface.updateWorldMatrix(true, false)
  const { widthSegments, heightSegments } = surface.geometry.parameters
  const steps = (cells: number): number[] =>
    Array.from({ length: CELLS + 1 }, (_, i) => Math.round((i * cells) / CELLS))
  return steps(heightSegments).flatMap((row) =>
    steps(widthSegments).map((column) =>
      surface
        .getVertexPosition(row * (widthSegments + 1) + column, new Vector3())
        .applyMatrix4(surface.matrixWorld),
    ),
  )
}

/** What must be in view: these points, and the top of any pole. Its foot may run out of the picture. */
export function withPoleTop(scene: Scene, points: Vector3[]): Vector3[] {
  const pole = poleIn(scene)
  return pole ? [...points, new Vector3(0, pole.height * FINIAL, 0)] : points
}
