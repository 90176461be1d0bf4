import type { RootState } from '@react-three/fiber'
import type { WavingFlagsMesh } from 'sinekit'
import { advanceUndrawn, effectsIn, type EffectMesh } from './scene.ts'

const STEP_SECONDS = 0.1
/** Pictures are compared in squares of this many pixels, because each renderer smooths edges in its own way. */
const CELL = 4

/** Many flags take in their pictures bit by bit, after the files have loaded. */
function isTakingPictures(effect: EffectMesh): boolean {
  if (!('pictures' in effect)) return false
  const { cells } = (effect as unknown as WavingFlagsMesh)['pictures'].array
  return [...cells.values()].some((cell) => !cell.shown || cell.version === undefined)
}

/** Draws a story at a given moment, as a PNG's data URL. Nothing may have advanced its clock before. */
export async function settledPicture(state: RootState, seconds = 0.4): Promise<string> {
  for (let time = 0; time < seconds; time += STEP_SECONDS) advanceUndrawn(state, time)
  // Uploads and shaders may take more frames to arrive, so time stands until two frames are alike.
  for (let last = ''; ;) {
    do {
      await new Promise(requestAnimationFrame)
      advanceUndrawn(state, seconds)
    } while (effectsIn(state.scene).some(isTakingPictures))
    state.advance(seconds)
    const picture = state.gl.domElement.toDataURL()
    if (picture === last) return picture
    last = picture
  }
}

async function cellsOf(picture: string): Promise<Uint8ClampedArray> {
  const image = await createImageBitmap(await (await fetch(picture)).blob())
  const [width, height] = [image.width / CELL, image.height / CELL].map(Math.round)
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  // Grey shows both dark and light things against a see-through background.
  Object.assign(context, { fillStyle: 'grey', imageSmoothingQuality: 'high' })
  context.fillRect(0, 0, width, height)
  context.drawImage(image, 0, 0, width, height)
  return context.getImageData(0, 0, width, height).data
}

/** The share of the canvas where a colour channel differs by more than `levels` of 255. */
export async function differingShare(first: string, second: string, levels: number): Promise<number> {
  const [a, b] = await Promise.all([first, second].map(cellsOf))
  let differing = 0
  for (let i = 0; i < a.length; i += 4)
    if ([i, i + 1, i + 2].some((channel) => Math.abs(a[channel] - b[channel]) > levels)) differing++
  return differing / (a.length / 4)
}
