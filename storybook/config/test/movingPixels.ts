import type { RootState } from '@react-three/fiber'
import { advanceUndrawn, type EffectMesh } from './scene.ts'

const STEP_SECONDS = 0.4

function draw({ gl, scene, camera }: RootState): Uint32Array {
  gl.render(scene, camera)
  const { width, height } = gl.domElement
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(gl.domElement, 0, 0)
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)
}

/** The next moment, with and without the effect. Its shadow and its masts are in both. */
function step(state: RootState, { material }: EffectMesh): { shown: Uint32Array; hidden: Uint32Array } {
  advanceUndrawn(state, state.clock.elapsedTime + STEP_SECONDS)

  const shown = draw(state)
  const { colorWrite, depthWrite } = material
  Object.assign(material, { colorWrite: false, depthWrite: false })
  const hidden = draw(state)
  Object.assign(material, { colorWrite, depthWrite })
  return { shown, hidden }
}

/** Counts the pixels that change between two moments with the effect, but stand still without it. */
export function movingPixels(state: RootState, effect: EffectMesh): number {
  const before = step(state, effect)
  const after = step(state, effect)
  return before.shown.filter((pixel, i) => pixel !== after.shown[i] && before.hidden[i] === after.hidden[i])
    .length
}
