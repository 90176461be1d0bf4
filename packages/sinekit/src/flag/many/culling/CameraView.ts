import { Frustum, Matrix4, type ArrayCamera, type Camera } from 'three'
import type { Cluster } from './Cluster.js'

/** Clusters this near to the view, as a share of their size, are kept at hand for when the camera moves. */
const MARGIN = 0.5

const frustum = new Frustum()
const meshToClip = new Matrix4()

/** The clusters that one camera sees, or nearly sees. */
export class CameraView {
  /** 1 at the `id` of each. A camera that draws several times in a frame, as a point light's does, adds them up. */
  readonly wanted: Uint8Array
  wantedCount = 0
  /** Whether the camera has drawn the flags since the last `update`. */
  hasDrawn = false

  constructor(
    readonly camera: Camera,
    private readonly clusters: readonly Cluster[],
  ) {
    this.wanted = new Uint8Array(clusters.length)
  }

  clear(): void {
    this.wanted.fill(0)
    this.wantedCount = 0
  }

  /** Adds what the camera sees now. Returns how many clusters, from the first on, must be drawn to show it. */
  look(meshToWorld: Matrix4, reach: number, camera = this.camera): number {
    const { clusters, wanted } = this
    const { cameras } = camera as Partial<ArrayCamera>
    let needed = 0
    if (cameras) {
      for (const eye of cameras) needed = Math.max(needed, this.look(meshToWorld, reach, eye))
      return needed
    }

    meshToClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(meshToWorld)
    frustum.setFromProjectionMatrix(meshToClip, camera.coordinateSystem, camera.reversedDepth)
    for (let i = 0; i < clusters.length; i++) {
      const cluster = clusters[i]
      if (!cluster.intersects(frustum, reach, MARGIN)) continue
      if (!wanted[cluster.id]) this.wantedCount++
      wanted[cluster.id] = 1
      if (cluster.intersects(frustum, reach, 0)) needed = i + 1
    }
    return needed
  }
}
