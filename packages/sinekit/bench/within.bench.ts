import { Group, Mesh, MeshBasicMaterial, PerspectiveCamera, PlaneGeometry, WebGLRenderer } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { Liquids } from '../src/water/level/Liquids.js'
import { UnderwaterPass } from '../src/water/underwater/UnderwaterPass.js'

/** A walk is timed in short stretches, as the best round of each is the figure least moved by a busy machine. */
const [STRETCHES, FRAMES, ROUNDS] = [40, 25, 9]
/** The level is 200 × 100, with a pool in each square of 10. */
const [LENGTH, WIDTH, CELL] = [200, 100, 10]

/** Squares of `side` at height `y`, one every `step`, each of `segments`² × 2 triangles. */
function tiles(step: number, side: number, segments: number, y: number): PlaneGeometry[] {
  const columns = LENGTH / step
  return Array.from({ length: (columns * WIDTH) / step }, (_, i) =>
    new PlaneGeometry(side, side, segments, segments)
      .rotateX(-Math.PI / 2)
      .translate(((i % columns) + 0.5) * step, y, (Math.floor(i / columns) + 0.5) * step),
  )
}

/** Each has 100,000 triangles or a few more. */
const floors = {
  '200 meshes': () => tiles(10, 10, 16, -2),
  '3,200 meshes': () => tiles(2.5, 2.5, 4, -2),
  'One mesh': () => [mergeGeometries(tiles(10, 10, 16, -2))],
}

/** The camera's height, and how far it moves in a frame. It stays in line with the pools. */
const cameras = {
  'Above, moving': [1, 0.1],
  'Room below, moving': [-3, 0.1],
  'Wet, still': [-1, 0],
  'Wet, moving': [-1, 0.1],
}

export default async function () {
  const renderer = new WebGLRenderer()
  const [water, stone] = [new MeshBasicMaterial(), new MeshBasicMaterial()]
  const rows = Object.entries(floors).map(([name, build]) => {
    const root = new Group()
    for (const geometry of tiles(CELL, 9.9, 1, 0)) root.add(new Mesh(geometry, water))
    for (const geometry of build()) root.add(new Mesh(geometry, stone))
    root.updateMatrixWorld()
    const within = new Liquids(root, (material) => material === water)
    within.update({ renderer, seconds: 0 })
    const camera = new PerspectiveCamera()
    // With nothing to draw, a frame's time is that of the search.
    const pass = new UnderwaterPass({ within, camera, amplitude: 0, tintOpacity: 0 })

    function time(from: number, frames: number, y: number, step: number): number {
      const start = performance.now()
      for (let i = from; i < from + frames; i++) {
        camera.position.set(5 + i * step, y, 44.3)
        // A moving pass asks as it is updated, and again as it is drawn.
        if (pass.submerged && y !== -1) throw new Error('A dry camera is wet.')
        pass.render(renderer, camera)
      }
      return (performance.now() - start) / frames
    }
    const first = time(0, 1, -1, 0)
    if (!pass.submerged) throw new Error('A wet camera is dry.')
    const best = Object.values(cameras).map(([y, step]) => {
      const times = new Array<number>(STRETCHES).fill(Infinity)
      for (let round = 0; round < ROUNDS; round++) {
        for (let i = 0; i < STRETCHES; i++) times[i] = Math.min(times[i], time(i * FRAMES, FRAMES, y, step))
      }
      return (times.reduce((sum, each) => sum + each) / STRETCHES).toFixed(3)
    })
    return [name, ...best, first.toFixed(0)]
  })
  return [
    {
      title: 'Underwater within: milliseconds a frame, with 200 liquid meshes and 100,000 triangles',
      columns: ['The floor', ...Object.keys(cameras), 'First dive'],
      rows,
    },
  ]
}
