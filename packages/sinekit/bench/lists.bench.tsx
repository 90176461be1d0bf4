import { WavingFlagsMesh, Weather } from 'sinekit/core'
import { OrthographicCamera, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { shuffledField } from '../test/support/fields'

const COUNT = 100_000
/** The side of a view that holds 1% of the field. */
const VIEW = Math.sqrt(COUNT / 100) * 2
const HEIGHT = 1080

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]
const times = (ratio) => `${ratio.toFixed(2)}×`
const nextTask = () => new Promise((resolve) => setTimeout(resolve))

function time(action) {
  const start = performance.now()
  action()
  return performance.now() - start
}

/** Each puts a camera where it is at step `i` of its way. */
const ways = {
  '1% in view': [
    () => new OrthographicCamera(-VIEW / 2, VIEW / 2, VIEW / 2, -VIEW / 2, 0, 100).rotateX(-Math.PI / 2),
    (camera, i) => camera.position.set(i - 100, 50, 0),
  ],
  'Orbiting, all in view': [
    () => new PerspectiveCamera(50, 16 / 9, 1, 5000),
    (camera, i) =>
      camera.lookAt(
        camera.position
          .set(600 * Math.sin(i / 99), 600, 600 * Math.cos(i / 99))
          .clone()
          .setScalar(0),
      ),
  ],
  'Walking among them': [
    () => new PerspectiveCamera(50, 16 / 9, 0.1, 5000),
    (camera, i) => camera.rotation.set(0, i / 99, 0) && camera.position.set(1, 1.7, -i / 10),
  ],
}

/** It counts uploads and draws nothing: software would take seconds over these triangles. */
function createRenderer() {
  const renderer = new WebGLRenderer()
  renderer.setViewport(0, 0, (HEIGHT * 16) / 9, HEIGHT)
  const context = renderer.getContext()
  const { texSubImage2D } = context
  const meter = { bytes: 0 }
  context.drawElementsInstanced = () => {}
  context.texSubImage2D = (...args) => {
    meter.bytes += args[8]?.byteLength ?? 0
    texSubImage2D.apply(context, args)
  }
  return { renderer, meter }
}

export default async () => {
  const { renderer, meter } = createRenderer()
  const field = shuffledField(COUNT)
  const weather = new Weather({ strength: 0.6 })
  const create = (options) =>
    new WavingFlagsMesh({ flags: field, width: 1.5, pole: true, weather, ...options })
  let seconds = 0

  function frame(flags, camera) {
    flags.update({ renderer, seconds: (seconds += 1 / 60) })
    renderer.render(flags.parent ?? new Scene().add(flags), camera)
  }

  const lists = {
    Opaque: {},
    'Mixed sizes': { flags: field.map((entry, i) => ({ ...entry, scale: 0.6 + (i % 101) / 100 })) },
    Translucent: { opacity: 0.5 },
  }
  const rows = []
  for (const [name, options] of Object.entries(lists)) {
    const flags = create(options)
    for (const [way, [createCamera, place]] of Object.entries(ways)) {
      const camera = createCamera()
      const [still, moving, bytes] = [[], [], []]
      // Still and moving frames take turns, so that the machine's load falls on both alike.
      for (let i = 0; i < 120; i++) {
        place(camera, i)
        meter.bytes = 0
        moving.push(time(() => frame(flags, camera)))
        bytes.push(meter.bytes)
        await nextTask()
        still.push(time(() => frame(flags, camera)))
        await nextTask()
      }
      const [stillMs, movingMs] = [still, moving].map((ms) => median(ms.slice(60)))
      const { triangles } = renderer.info.render
      rows.push([
        name,
        way,
        stillMs,
        movingMs,
        times(movingMs / stillMs),
        Math.round(median(bytes) / 1000),
        triangles.toLocaleString('en'),
      ])
    }
    flags.dispose()
  }

  const camera = ways['Orbiting, all in view'][0]().translateZ(900)
  const flags = create()
  frame(flags, camera)
  const changes = {
    'A new mesh, to its first frame': () => frame(create(), camera),
    'A new array with one moved entry': (i) => {
      flags.flags = flags.flags.with(7, { position: [i, 0, 0] })
      frame(flags, camera)
    },
    'One `setMatrixAt`': (i) =>
      frame(flags.setMatrixAt(9, flags.matrix.clone().setPosition(i, 0, 0)), camera),
  }
  const changeRows = Object.entries(changes).map(([name, change]) => [
    name,
    median(Array.from({ length: 9 }, (_, i) => time(() => change(i)))),
  ])
  renderer.dispose()

  return [
    {
      title: `100,000 flags on poles, seen ${HEIGHT} pixels high`,
      columns: ['List', 'Camera', 'Still, ms', 'Moving, ms', 'Ratio', 'kB a frame', 'Triangles'],
      rows,
    },
    { title: 'Changing that list', columns: ['Change', 'ms'], rows: changeRows },
  ]
}
