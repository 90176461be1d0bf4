import { areSame, type Settings } from '../settings.js'

/** Changes by one control that are closer together than this are one step. */
const GESTURE_MS = 700

export interface Gesture {
  control: string
  time: number
}

export interface History {
  past: Settings[]
  present: Settings
  future: Settings[]
  /** What made the present, if a control did. */
  gesture?: Gesture
  /** Counts the changes that no control made, after which the panel starts anew. */
  revision: number
}

export function record(history: History, present: Settings, gesture?: Gesture): History {
  if (areSame(present, history.present)) return history
  const last = history.gesture
  const continues = gesture && last?.control === gesture.control && gesture.time - last.time < GESTURE_MS
  const past = continues ? history.past : [...history.past, history.present]
  return { past, present, future: [], gesture, revision: history.revision + (gesture ? 0 : 1) }
}

export function undo(history: History): History {
  const { past, present, future, revision } = history
  if (past.length === 0) return history
  return {
    past: past.slice(0, -1),
    present: past.at(-1)!,
    future: [present, ...future],
    revision: revision + 1,
  }
}

export function redo(history: History): History {
  const { past, present, future, revision } = history
  if (future.length === 0) return history
  return { past: [...past, present], present: future[0], future: future.slice(1), revision: revision + 1 }
}
