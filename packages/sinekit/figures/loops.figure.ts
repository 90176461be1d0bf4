import { applyPalette, GIFEncoder, quantize } from 'gifenc'
import { FlagpoleGroup, QuakeWaterMesh, WavingFlagMesh } from 'sinekit/core'
import { CircleGeometry, OrthographicCamera, PerspectiveCamera } from 'three'
import { withLogo } from './logo'
import { drawSheet } from './sheet'

/** One cycle as a GIF. `compose` is as for a sheet, and takes the cycle position. */
function loop({ frames, delay, width, height }, compose) {
  const sheet = drawSheet({ columns: 1, rows: frames, width, height }, (scene, _, frame) =>
    compose(scene, frame / frames),
  )
  const { data } = sheet.getContext('2d').getImageData(0, 0, width, height * frames)
  const palette = quantize(data, 256)
  const indices = applyPalette(data, palette)
  const gif = GIFEncoder()
  for (let i = 0; i < frames; i++) {
    gif.writeFrame(indices.subarray(i * width * height, (i + 1) * width * height), width, height, {
      palette: i ? undefined : palette,
      delay,
    })
  }
  gif.finish()
  return `data:image/gif;base64,${gif.bytes().toBase64()}`
}

export default async () => {
  const logo = await withLogo()
  const [flag, pool] = [new WavingFlagMesh(), new QuakeWaterMesh().rotateX(-Math.PI / 2)]
  const pole = new FlagpoleGroup({ height: 4.4, foot: false }).translateX(-1)
  pole.halyard.add(flag)
  pool.geometry = new CircleGeometry(2.4, 64)
  const camera = new PerspectiveCamera(25, 1)
  camera.position.set(0, 5.1, 13)
  camera.lookAt(0, 1.85, 0)
  const liquids = ['water', 'lava', 'slime', 'portal'].map((liquid) => ({
    liquid,
    mesh: new QuakeWaterMesh(),
  }))

  return {
    'flag.gif': loop({ frames: 40, delay: 40, width: 320, height: 320 }, (scene, phase) => {
      flag.set({ ...logo, wind: 0.8, phase })
      // A shallow warp, as the water must loop in the flag's short cycle.
      pool.set({ phase, amplitude: 1 / 48 })
      scene.add(pole, pool)
      return { camera }
    }),
    'water.gif': loop({ frames: 48, delay: 100, width: 320, height: 320 }, (scene, phase) => {
      liquids.forEach(({ liquid, mesh }, i) => {
        mesh.set({ liquid, phase, width: 2, height: 2 })
        mesh.position.set(i % 2 ? 1 : -1, i < 2 ? 1 : -1, -1)
        scene.add(mesh)
      })
      return { camera: new OrthographicCamera(-2, 2, 2, -2) }
    }),
  }
}
