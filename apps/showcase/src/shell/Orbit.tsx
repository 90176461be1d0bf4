import { OrbitControls, type OrbitControlsProps } from '@react-three/drei'
import { useRef, type ComponentRef, type ReactElement } from 'react'
import { arrowSteps } from './arrowKeys.js'
import { useStageEvent } from './useStageEvent.js'

const RADIANS_PER_KEY = 0.12

/** Orbit controls that the arrow keys turn too, while the stage has the focus. */
export function Orbit(props: Omit<OrbitControlsProps, 'ref'>): ReactElement {
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null)
  useStageEvent('keydown', (event) => {
    const step = arrowSteps[event.key]
    const orbit = controls.current
    // With Shift, the arrows pull the cloth.
    if (!step || !orbit || event.shiftKey || event.altKey || event.metaKey) return
    event.preventDefault()
    orbit.setAzimuthalAngle(orbit.getAzimuthalAngle() + step[0] * RADIANS_PER_KEY)
    orbit.setPolarAngle(orbit.getPolarAngle() + step[1] * RADIANS_PER_KEY)
  })
  return <OrbitControls ref={controls} enablePan={false} enableDamping={false} {...props} />
}
