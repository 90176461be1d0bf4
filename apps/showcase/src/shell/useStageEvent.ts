import { useThree } from '@react-three/fiber'
import { useEffect, useEffectEvent } from 'react'

/** Listens on the element around the canvas, which is the one that takes the focus. */
export function useStageEvent<Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type]) => void,
): void {
  const canvas = useThree((state) => state.gl.domElement)
  const onEvent = useEffectEvent(listener)
  useEffect(() => {
    const stage = canvas.closest<HTMLElement>('[tabindex]')
    const forward: typeof listener = (event) => onEvent(event)
    stage?.addEventListener(type, forward)
    return () => stage?.removeEventListener(type, forward)
  }, [canvas, type])
}
