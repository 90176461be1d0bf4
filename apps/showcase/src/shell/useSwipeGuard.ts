import { useRef, type DOMAttributes, type PointerEvent } from 'react'

/** The knob of a leva slider, which has no class name of its own. */
const KNOB = '[style^="left: calc"]'

/** Events from leva's colour picker come through a portal, and are left alone. */
const isTouchOnRows = ({ pointerType, currentTarget, target }: PointerEvent): boolean =>
  pointerType === 'touch' && currentTarget.contains(target as Node)

/** Lets a finger scroll over leva's sliders. It moves one only by dragging its knob sideways. */
export function useSwipeGuard(): DOMAttributes<HTMLElement> {
  /** Where a touch began, until it has gone sideways. */
  const start = useRef<{ x: number; y: number }>(undefined)
  return {
    onPointerDownCapture(event) {
      if (!isTouchOnRows(event)) return
      start.current = { x: event.clientX, y: event.clientY }
      if (!(event.target as Element).matches(KNOB)) event.stopPropagation()
    },
    onPointerMoveCapture(event) {
      if (!isTouchOnRows(event) || !start.current) return
      const { x, y } = start.current
      if (Math.abs(event.clientX - x) > Math.abs(event.clientY - y)) start.current = undefined
      else event.stopPropagation()
    },
  }
}
