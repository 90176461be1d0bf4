import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
  type VideoCodec,
} from 'mediabunny'
import { Refusal } from '../Refusal.js'
import type { CreateEncoder } from './encoder.js'

/** MP4, or WebM where the browser has no H.264 or the video must be see-through. */
export const createEncoder: CreateEncoder = async ({ canvas }, isSeeThrough) => {
  const { width, height } = canvas
  const codecs: VideoCodec[] = isSeeThrough ? ['vp9', 'vp8'] : ['avc', 'vp9', 'vp8']
  const codec = await getFirstEncodableVideoCodec(codecs, { width, height })
  if (!codec) throw new Refusal('This browser cannot make such a video here. Save a GIF instead.')
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat()
  const output = new Output({ format, target: new BufferTarget() })
  const alpha = isSeeThrough ? 'keep' : 'discard'
  const source = new CanvasSource(canvas, { codec, alpha, bitrate: QUALITY_VERY_HIGH })
  output.addVideoTrack(source)
  await output.start()
  return {
    framesPerSecond: 30,
    addFrame: (start, duration) => source.add(start, duration),
    async finish() {
      await output.finalize()
      return new Blob([output.target.buffer!], { type: format.mimeType })
    },
    cancel: () => output.cancel(),
  }
}
