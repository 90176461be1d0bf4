import type { RootState } from '@react-three/fiber'
import { Vector2 } from 'three'
import { Refusal } from '../Refusal.js'
import { sizeOf, type Shot } from './shot.js'

/** The pose on the stage, drawn at the file's size. The stage has its own back before the page is painted. */
export async function capturePng({ gl, scene, camera }: RootState, { settings }: Shot): Promise<Blob> {
  const { width, height } = sizeOf(settings)
  const [stage, pixelRatio] = [gl.getSize(new Vector2()), gl.getPixelRatio()]
  gl.setDrawingBufferSize(width, height, 1)
  gl.render(scene, camera)
  const encoding = new Promise<Blob | null>((resolve) => gl.domElement.toBlob(resolve))
  gl.setDrawingBufferSize(stage.x, stage.y, pixelRatio)
  gl.render(scene, camera)
  const png = await encoding
  if (!png) throw new Refusal('The browser could not make a PNG.')
  return png
}
