import { useFrame, useThree } from '@react-three/fiber'
import { useRef } from 'react'
import { ClothFlagMesh } from 'sinekit/core'
import { Vector3 } from 'three'
import { arrowSteps } from './arrowKeys.js'
import { useStageEvent } from './useStageEvent.js'

/** The middle of the edge that is farthest from a mast, and of the one farthest from a crossbar. */
const FLY = { x: 1, y: 0.5 }
const FOOT = { x: 0.5, y: 0 }
/** In widths of the cloth per second squared. It is enough to draw a flag back against a gale. */
const ACCELERATION = 120
/** In seconds: the pull of the shortest press, and the most that one slow frame may add. */
const TUG = 0.05

/** While Shift and an arrow key are held, pulls each interactive cloth that way across the screen. */
export function KeyPull(): null {
  const getState = useThree((state) => state.get)
  const heldStep = useRef<readonly [number, number]>(undefined)
  const pull = (seconds: number): void => {
    if (!heldStep.current) return
    const [right, down] = heldStep.current
    const { scene, camera } = getState()
    scene.traverse((cloth) => {
      if (!(cloth instanceof ClothFlagMesh && cloth.interactive)) return
      const velocity = new Vector3(right, -down, 0).transformDirection(camera.matrixWorld)
      cloth.push(cloth.pin === 'top' ? FOOT : FLY, velocity.setLength(ACCELERATION * cloth.width * seconds))
    })
  }
  const release = (): void => (heldStep.current = undefined)

  useStageEvent('keydown', (event) => {
    heldStep.current = event.shiftKey ? arrowSteps[event.key] : undefined
    if (heldStep.current) event.preventDefault()
    if (!event.repeat) pull(TUG)
  })
  useStageEvent('keyup', release)
  useStageEvent('blur', release)
  useFrame((_, seconds) => pull(Math.min(seconds, TUG)))
  return null
}
