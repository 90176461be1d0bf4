import type { Camera } from 'three'
import { DrawList } from './DrawList.js'

/** Some cameras, such as a mirror's, do not draw in every frame. */
const MAX_IDLE_FRAMES = 60

/** A list for each camera, so that several still ones upload nothing, and a shadow pass overwrites no other's. */
export class DrawLists {
  private readonly lists = new Map<Camera, DrawList>()

  get(camera: Camera): DrawList {
    if (!this.lists.has(camera)) this.lists.set(camera, new DrawList())
    return this.lists.get(camera)!
  }

  /** Call once a frame. */
  dropIdle(maxIdleFrames = MAX_IDLE_FRAMES): void {
    for (const [camera, list] of this.lists) {
      if (list.idleFrames++ < maxIdleFrames) continue
      list.dispose()
      this.lists.delete(camera)
    }
  }

  dispose(): void {
    this.dropIdle(0)
  }
}
