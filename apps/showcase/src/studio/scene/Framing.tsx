import { useFrame } from '@react-three/fiber'
import { useState } from 'react'
import { Box3, Vector3, type Scene } from 'three'
import { cornersOf, fit, type Viewpoint } from './aim.js'
import { poseIn, surfaceIn, withPoleTop } from './measure.js'

/** The share of the view that may be filled. */
const FILL = 0.78
/** How far the cloth may leave its frame before that grows, as a share of the frame's diagonal. */
const SLACK = 0.04

interface Orbiting {
  target: Vector3
  enabled: boolean
}

interface FramingProps {
  /** Where the camera starts. It comes no nearer by itself, so that a small flag looks small. */
  start: [number, number, number]
  /** The settings that move the subject. A change is measured anew. */
  shape: string
  /** Kept up to date, for saved files. */
  viewpoint: Viewpoint
  onMeasured: (scene: Scene) => void
}

/** Keeps the subject whole and in the middle of the view, however the user has turned and zoomed that. */
export function Framing({ start, shape, viewpoint, onMeasured }: FramingProps): null {
  const [home] = useState(() => new Vector3(...start))
  const [frame] = useState(() => ({ key: '', box: new Box3(), distance: home.length(), framesToSettle: 0 }))

  useFrame(({ scene, camera, size, controls, invalidate }) => {
    const orbit = controls as Orbiting | null
    // The controls are off while the user drags the cloth, and the view must then hold still.
    if (!orbit?.enabled) return
    const offset = camera.position.clone().sub(orbit.target)
    viewpoint.remoteness = offset.length() / frame.distance
    viewpoint.direction.copy(offset.normalize())

    const { id, width, height } = surfaceIn(scene)
    const key = `${shape} ${id} ${width} ${height}`
    // Twice, because a new flag may take its first pose after this callback.
    if (key !== frame.key) Object.assign(frame, { key, framesToSettle: 2 })
    const bounds = new Box3().setFromPoints(withPoleTop(scene, poseIn(scene)))
    if (frame.framesToSettle > 0) {
      frame.framesToSettle--
      frame.box.copy(bounds)
      onMeasured(scene)
      invalidate()
    }
    const slack = SLACK * frame.box.getSize(offset).length()
    frame.box.min.min(bounds.min.addScalar(slack))
    frame.box.max.max(bounds.max.subScalar(slack))

    const { middle, distance } = fit(cornersOf(frame.box), home, size.width / size.height, FILL)
    frame.distance = Math.max(distance, home.length())
    orbit.target.copy(middle)
    camera.position
      .copy(orbit.target)
      .addScaledVector(viewpoint.direction, viewpoint.remoteness * frame.distance)
  })
  return null
}
