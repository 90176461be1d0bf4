import { join } from 'node:path'
import type { Page } from 'playwright'

declare const Mediabunny: typeof import('mediabunny')

/** A video's length, and each of its frames as RGBA bytes at 96 × 64. */
export async function decodeVideo(
  app: Page,
  bytes: Buffer,
): Promise<{ seconds: number; frames: number[][] }> {
  // A page of its own, because two copies of the library in one page conflict.
  const page = await app.context().browser()!.newPage()
  await page.goto(new URL('#/how', app.url()).href)
  await page.addScriptTag({
    path: join(import.meta.dirname, '../../node_modules/mediabunny/dist/bundles/mediabunny.cjs'),
  })
  const json = await page.evaluate(async (base64) => {
    const { ALL_FORMATS, BufferSource, Input, VideoSampleSink } = Mediabunny
    const source = new BufferSource(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)))
    const input = new Input({ source, formats: ALL_FORMATS })
    const context = new OffscreenCanvas(96, 64).getContext('2d', { willReadFrequently: true })!
    const frames = []
    for await (const sample of new VideoSampleSink((await input.getPrimaryVideoTrack())!).samples()) {
      sample.draw(context, 0, 0, 96, 64)
      sample.close()
      frames.push([...context.getImageData(0, 0, 96, 64).data])
    }
    return JSON.stringify({ seconds: await input.computeDuration(), frames })
  }, bytes.toString('base64'))
  await page.close()
  return JSON.parse(json)
}
