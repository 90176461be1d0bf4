import { applyPalette, GIFEncoder, quantize } from 'gifenc'
import { FlagpoleGroup, QuakeWaterMesh, WavingFlagMesh } from 'sinekit/core'
import { OrthographicCamera, PerspectiveCamera } from 'three'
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
  const [flag, pole] = [new WavingFlagMesh(), new FlagpoleGroup()]
  pole.halyard.add(flag)
  const camera = new PerspectiveCamera(30, 360 / 256)
  camera.position.set(2.8, 3.2, 7.2)
  camera.lookAt(1.4, 4.3, 0)
  const liquids = ['water', 'lava', 'slime', 'portal'].map((liquid) => ({
    liquid,
    mesh: new QuakeWaterMesh(),
  }))

  return {
    'flag.gif': loop({ frames: 40, delay: 40, width: 360, height: 256 }, (scene, phase) => {
      flag.set({ wind: 0.8, anchor: 'pin', phase })
      scene.add(pole)
      return { camera }
    }),
    'water.gif': loop({ frames: 48, delay: 100, width: 256, height: 256 }, (scene, phase) => {
      liquids.forEach(({ liquid, mesh }, i) => {
        mesh.set({ liquid, phase, width: 2, height: 2 })
        mesh.position.set(i % 2 ? 1 : -1, i < 2 ? 1 : -1, -1)
        scene.add(mesh)
      })
      return { camera: new OrthographicCamera(-2, 2, 2, -2) }
    }),
  }
}
