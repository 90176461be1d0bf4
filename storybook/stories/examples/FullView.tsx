import { Canvas, useThree } from '@react-three/fiber'
import { WavingFlag } from 'sinekit'

function Backdrop() {
  const { width, height } = useThree((state) => state.viewport)
  // A little larger, so that no trough shows an edge.
  return (
    <WavingFlag
      map="pictures/sunrise.svg"
      width={width * 1.1}
      height={height * 1.1}
      fit="cover"
      amplitude={0.3}
    />
  )
}

export default function FullView() {
  return (
    <Canvas flat>
      <Backdrop />
    </Canvas>
  )
}
