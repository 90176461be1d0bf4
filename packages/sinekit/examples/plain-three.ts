import { QuakeWaterMesh, WavingFlagMesh } from 'sinekit/core'
import { PerspectiveCamera, Scene, type WebGLRenderer } from 'three'

export function start(renderer: WebGLRenderer) {
  const flag = new WavingFlagMesh({ mode: 'diagonal', pin: 'left' })
  flag.position.y = 1.4
  const pool = new QuakeWaterMesh({ liquid: 'lava' })
  pool.position.y = -1.5
  pool.rotation.x = -Math.PI / 2

  const scene = new Scene().add(flag, pool)
  const camera = new PerspectiveCamera(60, 4 / 3)
  camera.position.z = 6

  return {
    // renderer.setAnimationLoop((milliseconds) => draw(milliseconds / 1000))
    draw(seconds: number) {
      flag.update({ renderer, seconds })
      pool.update({ renderer, seconds })
      renderer.render(scene, camera)
    },
    stop() {
      flag.dispose()
      pool.dispose()
    },
  }
}
