import type { Camera, Object3D } from 'three'
import { CLUSTER_SIZE, type FlagInstances } from '../entries/FlagInstances.js'
import { CameraView } from './CameraView.js'
import { FlagClusters } from './FlagClusters.js'

/** Clustering is slow, so flags that keep scattering get it no more often than this. */
const FRAMES_BETWEEN_CLUSTERINGS = 60

/**
 * Culls a long list in one draw call. Each camera draws the buffers up to the last cluster that it sees, which is
 * right in any order of clusters. To make that short, `update` moves what the cameras see to the front.
 */
export class FlagsCulling {
  private clusters: FlagClusters | undefined = undefined
  private readonly views: CameraView[] = []
  private framesUntilClustering = 0

  constructor(
    private readonly mesh: Object3D & { instances: FlagInstances },
    private readonly bounds: { readonly reach: number },
  ) {}

  /** Call when the list is replaced, which may have scattered it for good. */
  onNewList(): void {
    this.framesUntilClustering = 0
    if (this.clusters?.instances !== this.mesh.instances) this.clusters = undefined
  }

  /** Reorders the buffers, so it must not be called in the middle of a render. */
  update(enabled: boolean): void {
    const { mesh, views } = this
    if (!enabled) {
      this.clusters?.dissolve()
      this.clusters = undefined
      views.length = 0
      return
    }

    if (this.framesUntilClustering > 0) this.framesUntilClustering--
    if (!this.clusters || (this.framesUntilClustering === 0 && this.clusters.isScattered())) this.cluster()
    this.clusters!.measure()
    mesh.updateWorldMatrix(true, false)
    this.updateViews()
    let gathered = 0
    for (let i = 0; i < views.length; i++) gathered = this.clusters!.gather(views[i].wanted, gathered)
  }

  /** How many instances `camera` must draw, or `undefined` while the buffers are in list order. */
  getDrawCount(camera: Camera): number | undefined {
    const { clusters, mesh } = this
    if (!clusters) return undefined
    if (!mesh.frustumCulled) return clusters.instances.capacity
    const view = this.getView(camera, clusters)
    if (!view.hasDrawn) view.clear()
    view.hasDrawn = true
    clusters.measure()
    return view.look(mesh.matrixWorld, this.bounds.reach) * CLUSTER_SIZE
  }

  private cluster(): void {
    const { list } = (this.clusters = new FlagClusters(this.mesh.instances))
    this.framesUntilClustering = FRAMES_BETWEEN_CLUSTERINGS
    this.views.forEach(({ camera, hasDrawn }, i) => {
      this.views[i] = Object.assign(new CameraView(camera, list), { hasDrawn })
    })
  }

  private getView(camera: Camera, clusters: FlagClusters): CameraView {
    const { views } = this
    for (let i = 0; i < views.length; i++) if (views[i].camera === camera) return views[i]
    const view = new CameraView(camera, clusters.list)
    views.push(view)
    return view
  }

  /** Keeps the cameras of the last frame, narrowest first, so that a wide shadow does not lengthen a narrow view. */
  private updateViews(): void {
    const { views } = this
    let kept = 0
    for (let i = 0; i < views.length; i++) {
      const view = views[i]
      if (!view.hasDrawn) continue
      view.hasDrawn = false
      // The camera may have jumped since.
      view.camera.updateWorldMatrix(true, false)
      view.look(this.mesh.matrixWorld, this.bounds.reach)

      // An insertion sort, as `sort` allocates.
      let place = kept++
      for (; place > 0 && views[place - 1].wantedCount > view.wantedCount; place--)
        views[place] = views[place - 1]
      views[place] = view
    }
    views.length = kept
  }
}
