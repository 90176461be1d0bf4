import { setTimeout } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { ClothFlagMesh, WavingFlagMesh, WavingFlagsMesh } from 'sinekit/core'
import { PerspectiveCamera, Raycaster, Scene, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { quarters } from '../support/pictures'
import { stubRenderer } from '../support/stubRenderer'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

function drawAndDispose(FlagClass, options) {
  const map = quarters()
  const flag = new FlagClass({ map, ...options })
  const renderer = {
    ...stubRenderer(),
    getRenderTarget: () => null,
    getViewport: (target) => target.set(0, 0, 100, 100),
    getPixelRatio: () => 1,
    properties: { has: () => false },
    state: { useProgram() {} },
  }
  const [scene, camera] = [new Scene().add(flag), new PerspectiveCamera()]
  camera.position.z = 5
  camera.updateMatrixWorld()
  flag.update({ renderer, camera, seconds: 0 })
  scene.updateMatrixWorld()
  flag.onBeforeRender(renderer, scene, camera)
  flag.onAfterRender(renderer, scene, camera)
  expect(new Raycaster(new Vector3(0.1, 0.1, 5), new Vector3(0, 0, -1)).intersectObject(flag)).not.toEqual([])
  flag.dispose()
  return Object.entries({ flag, pixels: map.data, renderer }).map(([name, kept]) => [name, new WeakRef(kept)])
}

test.each([
  ['flag', WavingFlagMesh, {}],
  ['cloth', ClothFlagMesh, {}],
  ['list', WavingFlagsMesh, { flags: [{}] }],
])(
  'nothing keeps the last %s that was drawn, its pixels or its renderer alive',
  async (_, FlagClass, options) => {
    const refs = drawAndDispose(FlagClass, options)
    // A `WeakRef` holds its target until the task ends.
    await setTimeout()
    collectGarbage()
    expect(refs.filter(([, ref]) => ref.deref()).map(([name]) => name)).toEqual([])
  },
)
