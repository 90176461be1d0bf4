import { WavingFlagsMesh } from 'sinekit/core'
import { PerspectiveCamera, WebGLRenderer } from 'three'
import { NoCell } from '../src/flag/many/entries/FlagInstances'
import { flagIcons } from '../test/support/flagIcons'

/** The main thread's long tasks while all of flag-icons loads. */
export default async () => {
  const renderer = new WebGLRenderer()
  const camera = new PerspectiveCamera()
  const flags = new WavingFlagsMesh({ flags: [{ color: 'red' }], segments: 1 })
  flags.position.z = -50
  const draw = () => {
    flags.update({ renderer, seconds: 0 })
    renderer.render(flags, camera)
  }
  draw()

  const tasks = []
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  })
  const start = performance.now()
  flags.set({ flags: flagIcons.map((map) => ({ map })), segments: 1, paused: true })
  const isWaiting = () => flagIcons.some((_, i) => flags.instances.getCell(i) === NoCell.Waiting)
  do {
    await new Promise(requestAnimationFrame)
    draw()
  } while (isWaiting())
  const seconds = (performance.now() - start) / 1000
  await new Promise((resolve) => setTimeout(resolve, 200))

  const { image } = flags.state.sync().uniforms.frontTexture
  const row = [flagIcons.length, seconds, tasks.length, Math.max(0, ...tasks), (image.data.length * 4) / 3e6]
  return [
    {
      title: 'Loading all of flag-icons',
      columns: ['Pictures', 'Seconds', 'Tasks over 50 ms', 'Longest of those, ms', 'Texture MB'],
      rows: [row],
    },
  ]
}
