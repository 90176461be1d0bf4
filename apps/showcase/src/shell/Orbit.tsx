import { OrbitControls, type OrbitControlsProps } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { useEffect, useRef, type ComponentRef, type ReactElement } from 'react'
import { arrowSteps } from './arrowKeys.js'

const RADIANS_PER_KEY = 0.12

/** Orbit controls that the arrow keys turn too, while the stage has the focus. */
export function Orbit(props: Omit<OrbitControlsProps, 'ref'>): ReactElement {
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null)
  const canvas = useThree((state) => state.gl.domElement)
  useEffect(() => {
    const stage = canvas.closest<HTMLElement>('[tabindex]')
    const turn = (event: KeyboardEvent): void => {
      const step = arrowSteps[event.key]
      const orbit = controls.current
      if (!step || !orbit || event.altKey || event.metaKey) return
      event.preventDefault()
      orbit.setAzimuthalAngle(orbit.getAzimuthalAngle() + step[0] * RADIANS_PER_KEY)
      orbit.setPolarAngle(orbit.getPolarAngle() + step[1] * RADIANS_PER_KEY)
    }
    stage?.addEventListener('keydown', turn)
    return () => stage?.removeEventListener('keydown', turn)
  }, [canvas])
  return <OrbitControls ref={controls} enablePan={false} enableDamping={false} {...props} />
}
