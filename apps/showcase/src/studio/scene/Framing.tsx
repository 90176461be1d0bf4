import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import type { PerspectiveCamera, Vector3 } from 'three'
import { aim, makeRoomFor, type Viewpoint } from './aim.js'
import { poseIn, surfaceIn, withPoleTop } from './measure.js'

interface Orbiting {
  target: Vector3
  enabled: boolean
}

interface FramingProps {
  /** The settings that move the subject. A change is measured anew. */
  shape: string
  /** Kept up to date, for saved files. A new one moves the camera there. */
  viewpoint: Viewpoint
  /** Reports the direction from the subject to the camera, rounded for the copied code. */
  onTurned: (from: number[]) => void
}

/**
 * Keeps the subject whole and in the middle of the view, however the user has turned and zoomed that. Unlike the kit's
 * `<Framed>`, it lets a pole's foot run out of the picture and a small flag look small, as links rely on.
 */
export function Framing({ shape, viewpoint, onTurned }: FramingProps): null {
  const invalidate = useThree((state) => state.invalidate)
  const last = useRef<{ viewpoint?: Viewpoint; key: string; distance: number; framesToSettle: number }>({
    key: '',
    distance: 0,
    framesToSettle: 0,
  })
  const reported = useRef('')
  useEffect(() => invalidate(), [invalidate, viewpoint])

  useFrame(({ scene, camera, controls }) => {
    const orbit = controls as Orbiting | null
    // The controls are off while the user drags the cloth, and the view must then hold still.
    if (!orbit?.enabled) return
    const frame = last.current
    if (frame.viewpoint === viewpoint) {
      viewpoint.direction.subVectors(camera.position, orbit.target)
      viewpoint.remoteness = viewpoint.direction.length() / frame.distance
      viewpoint.direction.normalize()
    }

    const { id, width, height } = surfaceIn(scene)
    const key = `${shape} ${id} ${width} ${height}`
    // Twice, because a new flag may take its first pose after this callback.
    if (key !== frame.key || viewpoint !== frame.viewpoint)
      Object.assign(frame, { key, viewpoint, framesToSettle: 2 })
    const points = withPoleTop(scene, poseIn(scene))
    if (frame.framesToSettle > 0) {
      frame.framesToSettle--
      viewpoint.box.setFromPoints(points)
      invalidate()
    }
    makeRoomFor(points, viewpoint.box)

    const { middle, distance } = aim(camera as PerspectiveCamera, viewpoint)
    frame.distance = distance
    orbit.target.copy(middle)

    const from = viewpoint.direction.toArray().map((each) => +(each * viewpoint.home.length()).toFixed(1))
    if (`${from}` !== reported.current) onTurned(from)
    reported.current = `${from}`
  })
  return null
}
