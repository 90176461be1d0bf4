import { WavingFlagsMesh, Weather } from 'sinekit/core'
import { OrthographicCamera, Scene, WebGLRenderer } from 'three'
import { shuffledField } from '../test/support/fields'

const COUNT = 100_000
/** The side of a view that holds 1% of the field. */
const VIEW = Math.sqrt(COUNT / 100) * 2

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]

function time(action) {
  const start = performance.now()
  action()
  return performance.now() - start
}

export default async () => {
  const renderer = new WebGLRenderer()
  renderer.setSize(64, 64)
  const context = renderer.getContext()
  const finish = () => context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4))
  const camera = new OrthographicCamera(-VIEW / 2, VIEW / 2, VIEW / 2, -VIEW / 2, 0, 100)
  camera.position.y = 50
  camera.rotation.x = -Math.PI / 2

  const field = shuffledField(COUNT)
  const weather = new Weather({ strength: 0.6 })
  const create = () => new WavingFlagsMesh({ flags: field, pole: true, weather })
  const flags = create()
  const scene = new Scene().add(flags)
  let seconds = 0
  const update = (mesh) => mesh.update({ renderer, seconds: (seconds += 1 / 60) })

  /** The main thread's time for `change` and a frame. Waiting for the rasteriser is outside the measure. */
  function frame(change) {
    const ms = time(() => {
      change?.()
      update(flags)
      renderer.render(scene, camera)
    })
    finish()
    return ms
  }

  /** Medians of measures that take turns, so that the machine's load falls on all alike. */
  function compare(rounds, ...measures) {
    const times = Array.from({ length: rounds }, () => measures.map((measure) => measure()))
    return measures.map((_, i) => median(times.map((round) => round[i])))
  }

  frame()
  frame()
  const culled = renderer.info.render.triangles
  const { calls } = renderer.info.render

  const inView = field.filter(({ position: [x, , z] }) => Math.max(Math.abs(x), Math.abs(z)) <= VIEW / 2)
  const few = new WavingFlagsMesh({ flags: inView, pole: true, weather })
  update(few)
  renderer.render(new Scene().add(few), camera)
  const needed = renderer.info.render.triangles
  few.dispose()

  // A frame is near the timer's resolution, so several are summed.
  const frames = (change) => () => [1, 2, 3, 4].reduce((sum) => sum + frame(change), 0) / 4
  const [still, turning, moving] = compare(
    7,
    frames(),
    frames(() => (weather.direction += 0.1)),
    frames(() => (camera.position.x += 2)),
  )

  const changeOne = (change) => () => {
    const list = flags.flags.with(7, { ...field[7], ...change() })
    return frame(() => (flags.flags = list))
  }
  const [fresh, resized] = compare(
    9,
    () => time(() => update(create())),
    changeOne(() => ({ scale: 1 + (seconds % 1) })),
  )
  flags.dispose()
  renderer.dispose()

  const row = (work, value, against, base) => [work, value, against, base, `${(value / base).toFixed(2)}×`]
  return [
    {
      title: '100,000 flags on poles with 1% in view',
      columns: ['Work', 'Measured', 'Against', 'Measured', 'Ratio'],
      rows: [
        row('A frame in a turning wind, ms', turning, 'A still wind', still),
        row('A frame with a moving camera, ms', moving, 'A still camera', still),
        row('A new array with one changed entry, ms', resized, 'A new mesh', fresh),
        row(`Triangles, in ${calls} calls`, culled, 'A list of those in view', needed),
      ],
    },
  ]
}
