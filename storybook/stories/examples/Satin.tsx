import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { Framed, WavingFlag, type WavingFlagProps } from 'sinekit'
import { CanvasTexture, DoubleSide, EquirectangularReflectionMapping, SRGBColorSpace } from 'three'

/** Two tall lamps in a dim room. drei's `<Environment>` with children differs between renderers. */
function paintStudio() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 128 })
  const context = canvas.getContext('2d')!
  context.fillStyle = '#1e1b28'
  context.fillRect(0, 0, 256, 128)
  context.fillStyle = '#fff0dc'
  context.fillRect(222, 28, 15, 41)
  context.fillStyle = '#909cc7'
  context.fillRect(139, 43, 8, 42)
  const texture = new CanvasTexture(canvas)
  return Object.assign(texture, { mapping: EquirectangularReflectionMapping, colorSpace: SRGBColorSpace })
}

const studio = paintStudio()

/** A texture with the time of day on it, redrawn each second. */
function useClockTexture() {
  const [texture] = useState(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 640 })
    return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 })
  })

  useEffect(() => {
    const context = texture.image.getContext('2d')!
    function draw() {
      context.fillStyle = '#7d0f2b'
      context.fillRect(0, 0, 1024, 640)
      context.fillStyle = context.strokeStyle = '#f2c56b'
      context.lineWidth = 10
      context.strokeRect(40, 40, 944, 560)
      context.textAlign = 'center'
      context.font = 'italic 76px serif'
      context.fillText('The time is', 512, 230)
      context.font = 'bold 170px serif'
      context.fillText(new Date().toLocaleTimeString('en-GB'), 512, 440)
      texture.needsUpdate = true
    }
    draw()
    const timer = setInterval(draw, 1000)
    return () => {
      clearInterval(timer)
      texture.dispose()
    }
  }, [texture])
  return texture
}

export default function Satin(props: WavingFlagProps) {
  const clock = useClockTexture()
  return (
    <Canvas
      flat
      scene={{ environment: studio, environmentIntensity: 9 }}
      style={{ background: 'radial-gradient(#2a1f33, #0d0a12)' }}
    >
      <directionalLight position={[-3, 3, 5]} intensity={1.2} />
      <Framed from={[0.15, 0, 1]} fov={40} margin={0.1}>
        <WavingFlag {...props}>
          <meshPhysicalMaterial
            map={clock}
            side={DoubleSide}
            roughness={0.38}
            sheen={0.5}
            sheenColor="#ff5c7c"
            sheenRoughness={0.4}
          />
        </WavingFlag>
      </Framed>
      <OrbitControls makeDefault enableZoom={false} />
    </Canvas>
  )
}
