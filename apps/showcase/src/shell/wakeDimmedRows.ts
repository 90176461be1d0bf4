import type { DOMAttributes, SyntheticEvent } from 'react'

/** The tick box that leva draws as a dot before an optional prop's name. */
const DOT = '[id$="__disable"]'

function switchOn(event: SyntheticEvent): void {
  const target = event.target as Element
  const dot = target.closest(`:has(> * > ${DOT})`)?.querySelector<HTMLInputElement>(DOT)
  if (dot && !dot.checked && !dot.parentElement!.contains(target)) dot.click()
}

/** Using a dimmed control switches its prop on. A finger may only be scrolling, so it must tap or drag first. */
export const wakeDimmedRows: DOMAttributes<HTMLElement> = {
  onPointerDown: (event) => event.pointerType !== 'touch' && event.button === 0 && switchOn(event),
  // `useSwipeGuard` lets only sideways moves get this far.
  onPointerMove: (event) => event.pointerType === 'touch' && switchOn(event),
  onClick: switchOn,
}
