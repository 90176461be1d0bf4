import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { QuakeWater, type QuakeWaterProps } from 'sinekit'
import { CanvasTexture, EquirectangularReflectionMapping, SRGBColorSpace } from 'three'

function paintSky() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 128 })
  const context = canvas.getContext('2d')!
  const gradient = context.createLinearGradient(0, 0, 0, 64)
  gradient.addColorStop(0.3, '#31508f')
  gradient.addColorStop(0.75, '#c67f96')
  gradient.addColorStop(1, '#ffcf8f')
  context.fillStyle = gradient
  context.fillRect(0, 0, 256, 128)
  const texture = new CanvasTexture(canvas)
  texture.mapping = EquirectangularReflectionMapping
  texture.colorSpace = SRGBColorSpace
  return texture
}

const sky = paintSky()

export default function Sunset(props: QuakeWaterProps) {
  return (
    <Canvas flat camera={{ position: [3, 2.2, 6], fov: 50 }} scene={{ background: sky, environment: sky }}>
      <directionalLight position={[-5, 3, -10]} color="#ffb866" intensity={0.5} />
      <QuakeWater rotation-x={-Math.PI / 2} align="world" {...props}>
        <circleGeometry args={[200, 32]} />
      </QuakeWater>
      <OrbitControls enableZoom={false} maxPolarAngle={1.5} />
    </Canvas>
  )
}
