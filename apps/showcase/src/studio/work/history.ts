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

/** The steps at which a work was opened. The steps up to the next of them are that work's. */
const beginnings = new WeakSet<Settings>()

export function asBeginning(settings: Settings): Settings {
  const beginning = { ...settings }
  beginnings.add(beginning)
  return beginning
}

/** Each work that these steps hold, as far as it was taken. */
const worksIn = (steps: Settings[]): Settings[] =>
  steps.filter((_, i) => i === steps.length - 1 || beginnings.has(steps[i + 1]))

/** What must not be lost: the present, and each work as far as it was taken, even if that has been undone. */
export const worthKeeping = ({ past, present, future }: History): Settings[] => [
  present,
  ...worksIn([...past, present, ...future]),
]

export function record(history: History, present: Settings, gesture?: Gesture): History {
  if (areSame(present, history.present)) return history
  const last = history.gesture
  const continues = gesture && last?.control === gesture.control && gesture.time - last.time < GESTURE_MS
  const past = continues ? history.past : [...history.past, history.present]
  // An edit drops the steps of its own work that were undone. Any other work that Redo led to moves to Undo.
  const [own, ...others] = worksIn([history.present, ...history.future])
  const undone = beginnings.has(present) && own !== history.present ? [own, ...others] : others
  return {
    past: [...undone.map(asBeginning), ...past],
    present,
    future: [],
    gesture,
    revision: history.revision + (gesture ? 0 : 1),
  }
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
