import { QuakeWater } from 'sinekit'
import { SharedWarp } from '../src/water/SharedWarp'
import { measure } from './scene'

const ratio = (a, b) => `${(a / b).toFixed(1)}×`

async function likeSurfaces() {
  const { show } = SharedWarp.prototype
  const rows = []
  for (const count of [1, 10, 100]) {
    let [warps, warpMs] = [0, 0]
    SharedWarp.prototype.show = function (t) {
      const [{ version }, start] = [this.engine.texture, performance.now()]
      show.call(this, t)
      warpMs += performance.now() - start
      warps += this.engine.texture.version - version
    }
    const surfaces = Array.from({ length: count }, (_, i) => (
      <QuakeWater key={i} resolution={256} scale={0.1} position-x={i / 50} />
    ))
    const { frameMs } = await measure(surfaces, { frames: 200, warmUp: 0 })
    if (!warps) throw Error('No warp was counted.')
    rows.push([count, frameMs, warps / 200, warpMs / 200])
  }
  SharedWarp.prototype.show = show
  return {
    title: 'Like surfaces at 256², main thread',
    columns: ['Surfaces', 'ms a frame', 'Warps a frame', 'ms in warps', 'Frame, against one'],
    rows: rows.map((row) => [...row, ratio(row[1], rows[0][1])]),
  }
}

async function backends() {
  const rows = []
  for (const resolution of [256, 512, 1024, 2048]) {
    const frameMs = async (backend) =>
      (await measure(<QuakeWater resolution={resolution} backend={backend} />, { frames: 21, warmUp: 8 }))
        .frameMs
    const [cpu, gpu] = [await frameMs('cpu'), await frameMs('gpu')]
    rows.push([`${resolution}²`, cpu, gpu, ratio(cpu, gpu)])
  }
  return { title: 'Back ends, main-thread ms a frame', columns: ['Output', 'CPU', 'GPU', 'CPU ÷ GPU'], rows }
}

export default async () => {
  await measure(<QuakeWater />, { frames: 200 })
  return [await likeSurfaces(), await backends()]
}
