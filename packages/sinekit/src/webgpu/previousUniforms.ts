import type { NodeFrame } from 'three/webgpu'
import { uniformNodes, type StateNodes } from './nodes.js'

interface History<State> {
  frameId: number
  current: State
  previous: State
}

interface Copyable {
  copy(source: unknown): unknown
}

function copyFields<State extends object>(source: State, target: State): State {
  for (const field in target) {
    if (typeof target[field] === 'number') target[field] = source[field]
    else (target[field] as Copyable | null)?.copy(source[field])
  }
  return target
}

/** Like `uniformNodes`, but with the values of the frame before. Velocities for TRAA and motion blur need them. */
export function previousUniformNodes<State extends object>(
  createState: () => State,
  stateOf: (frame: NodeFrame) => State,
): StateNodes<State> {
  const histories = new WeakMap<State, History<State>>()
  return uniformNodes(createState(), (frame) => {
    const state = stateOf(frame)
    let history = histories.get(state)
    if (!history) {
      history = { frameId: -1, current: copyFields(state, createState()), previous: createState() }
      histories.set(state, history)
    }
    if (history.frameId !== frame.frameId) {
      history.frameId = frame.frameId
      copyFields(history.current, history.previous)
      copyFields(state, history.current)
    }
    return history.previous
  })
}
