import type { Camera } from 'three'
import type { View } from '../../detail/View.js'
import { DrawList, inputsOf, type ListState } from './DrawList.js'

/** More views than this in one frame take turns, as do those of an app that draws with no `update` in between. */
const MAX_VIEWS = 48

/**
 * A list for each view of a frame, in the order that they are drawn. So still views upload nothing, and a shadow overwrites
 * no list that is being drawn. It does not go by cameras, as one draws all six faces of a point light's shadow.
 */
export class DrawLists {
  private readonly lists: DrawList[] = []
  private viewCount = 0

  startFrame(): void {
    this.viewCount = 0
  }

  get(state: ListState, camera: Camera | undefined, view: View): DrawList {
    const { lists } = this
    const inputs = inputsOf(state, camera, view)
    const known = lists.find((list, i) => i < this.viewCount && list.matches(inputs))
    if (known) return known
    const list = (lists[this.viewCount++ % MAX_VIEWS] ??= new DrawList())
    if (!list.matches(inputs)) list.update(state, camera, view, inputs)
    return list
  }

  dispose(): void {
    for (const list of this.lists.splice(0)) list.dispose()
    this.viewCount = 0
  }
}
