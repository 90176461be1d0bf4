import { useFrame } from '@react-three/fiber'

/** Draws the frames of a stage that runs its own loop, and hands over each picture before the browser clears it. */
export function Recorder({ stage, onImage }) {
  useFrame(({ gl, scene, camera }) => {
    gl.render(scene, camera)
    onImage(stage.read())
  }, 1)
  return null
}
