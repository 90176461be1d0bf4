import { Canvas } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import { Framed, QuakeWater, type QuakeWaterProps } from 'sinekit'

const bars = ['#f4efe2', '#ffc53d', '#19b3a6', '#4caf50', '#e86ac0', '#ef3e4a', '#3f7df0', '#27407c']

function paintTestCard(context: CanvasRenderingContext2D) {
  bars.forEach((color, i) => {
    context.fillStyle = color
    context.fillRect(i * 48, 0, 48, 216)
  })
  context.fillStyle = '#10141f'
  context.fillRect(0, 70, 384, 76)
  Object.assign(context, { fillStyle: '#fff', font: 'bold 56px monospace', textAlign: 'center' })
  context.fillText(new Date().toTimeString().slice(0, 8), 192, 128)
}

/** Streams a clock from a canvas. Any playing `<video>` will do in its place. */
function useClockVideo() {
  const [playing, setPlaying] = useState<HTMLVideoElement>()
  useEffect(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 384, height: 216 })
    const context = canvas.getContext('2d')!
    const stream = canvas.captureStream()
    const timer = setInterval(() => paintTestCard(context), 200)
    const video = document.createElement('video')
    Object.assign(video, { muted: true, playsInline: true, srcObject: stream })
    video.play().then(() => setPlaying(video), console.warn)
    return () => {
      clearInterval(timer)
      stream.getTracks().forEach((track) => track.stop())
    }
  }, [])
  return playing
}

export default function Video(props: QuakeWaterProps) {
  const video = useClockVideo()
  return (
    <Canvas flat style={{ background: '#0c0f17' }}>
      <ambientLight intensity={1.2} />
      <directionalLight position={[-4, 3, 5]} intensity={2.2} />
      <Framed>{video && <QuakeWater map={video} {...props} />}</Framed>
    </Canvas>
  )
}
