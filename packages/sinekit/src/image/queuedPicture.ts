import { openPicture } from './openPicture.js'
import type { Picture, PictureSource } from './Picture.js'

/** Browsers fail requests once a thousand or so are open, and decoded files would pile up in memory. */
const MAX_DOWNLOADS = 32

let running = 0
const waiting: (() => void)[] = []

/** Like `openPicture`, but a download waits for its turn. */
export function queuedPicture(source: PictureSource): Picture {
  const picture = openPicture(source, async () => {
    if (running < MAX_DOWNLOADS) running++
    else await new Promise<void>((start) => waiting.push(start))
    void picture.loading!.then(() => {
      const next = waiting.shift()
      if (next) next()
      else running--
    })
  })
  return picture
}
