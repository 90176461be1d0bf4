import { useFrame, useThree } from '@react-three/fiber'
import { useRef } from 'react'
import { ClothFlagMesh } from 'sinekit/core'
import { Vector3 } from 'three'
import { arrowSteps } from './arrowKeys.js'
import { useStageEvent } from './useStageEvent.js'

/** Points all over the cloth. A push at only one is lost in the wind. */
const GRIPS = [0.15, 0.5, 0.85].flatMap((x, _, shares) => shares.map((y) => ({ x, y })))
/** In widths of the cloth per second squared. It is enough to draw the Keep's flag back against its wind. */
const ACCELERATION = 100
/** In seconds: the pull of the shortest press, and the most that the cloth advances in one frame. */
const TUG = 0.03
const LONGEST_FRAME = 0.1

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
      velocity.setLength(ACCELERATION * cloth.width * seconds)
      for (const grip of GRIPS) cloth.push(grip, velocity)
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
  useFrame((_, seconds) => pull(Math.min(seconds, LONGEST_FRAME)))
  return null
}
