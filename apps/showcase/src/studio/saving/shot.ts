import type { Viewpoint } from '../scene/aim.js'
import { USUAL_FILE_SIZE, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'

/** What a saved file shows. */
export interface Shot {
  subject: Subject
  settings: Settings
  viewpoint: Viewpoint
}

export function sizeOf({ size = USUAL_FILE_SIZE }: Settings): { width: number; height: number } {
  const [width, height] = size.split('x').map(Number)
  return { width, height }
}
