import { QuakeWater } from 'sinekit'
import { createLiquid } from 'sinekit/core'
import { DataTexture, SRGBColorSpace } from 'three'
import { compare } from './scene'

const ratio = (a, b, digits = 1) => `${(a / b).toFixed(digits)}×`
const playback = { step: 1 / 60, camera: { position: [0, 0, 32] } }

async function likeSurfaces() {
  const { data, width, height } = createLiquid('water')
  const map = Object.assign(new DataTexture(data, width, height), {
    colorSpace: SRGBColorSpace,
    needsUpdate: true,
  })
  const rows = []
  for (const count of [100, 1000]) {
    const places = Array.from({ length: count }, (_, i) => [(i % 32) - 16, (i >> 5) - 16, 0])
    const waters = places.map((position, i) => <QuakeWater key={i} position={position} scale={0.2} />)
    const planes = places.map((position, i) => (
      <mesh key={i} position={position} scale={0.2}>
        <planeGeometry args={[4, 4]} />
        <meshBasicMaterial map={map} />
      </mesh>
    ))
    const frames = 20_000 / count
    const [water, stock] = await compare([waters, planes], { ...playback, frames, warmUp: frames })
    if (water.drawCalls !== count || stock.drawCalls !== count)
      throw new Error('Not every surface was drawn.')
    rows.push([count, water.frameMs, stock.frameMs, ratio(water.frameMs, stock.frameMs, 2)])
  }
  return {
    title: 'Like surfaces, main-thread ms a frame',
    columns: ['Surfaces', 'QuakeWater', 'Stock planes', 'QuakeWater ÷ stock'],
    rows,
  }
}

async function backends() {
  const rows = []
  for (const resolution of [256, 512, 1024, 2048]) {
    const waters = ['cpu', 'gpu'].map((backend) => (
      <QuakeWater key={backend} resolution={resolution} backend={backend} />
    ))
    const [cpu, gpu] = await compare(waters, { ...playback, frames: 15, warmUp: 8 })
    rows.push([`${resolution}²`, cpu.frameMs, gpu.frameMs, ratio(cpu.frameMs, gpu.frameMs)])
  }
  return { title: 'Back ends, main-thread ms a frame', columns: ['Output', 'CPU', 'GPU', 'CPU ÷ GPU'], rows }
}

export default async () => [await likeSurfaces(), await backends()]
