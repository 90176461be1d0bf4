import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny'
import type { LoopPlan } from './plan.js'

export interface Video {
  file: Blob
  extension: string
}

/** Encodes what `draw` leaves on the canvas for each moment of the loop, as MP4 or failing that as WebM. */
export async function encodeLoop(
  canvas: HTMLCanvasElement,
  { seconds, frames }: LoopPlan,
  draw: (time: number) => Promise<void>,
): Promise<Video> {
  const { width, height } = canvas
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height })
  if (!codec) throw Error('This browser cannot encode video here. It needs WebCodecs, on https or localhost.')
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat()
  const output = new Output({ format, target: new BufferTarget() })
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_VERY_HIGH })
  output.addVideoTrack(source)
  await output.start()
  try {
    // The last frame is one step short of the first, so that no frame is shown twice.
    const step = seconds / frames
    for (let frame = 0; frame < frames; frame++) {
      await draw(frame * step)
      await source.add(frame * step, step)
    }
  } catch (error) {
    await output.cancel()
    throw error
  }
  await output.finalize()
  return {
    file: new Blob([output.target.buffer!], { type: format.mimeType }),
    extension: format.fileExtension,
  }
}
