import { useEffect, useEffectEvent, useState } from 'react'
import { flagUrl } from './flagUrl.js'

/** Enough for the largest close-up on a dense screen. */
const SIZE = { width: 720, height: 540 }

/** A flag shows a canvas at once. It would be white for a moment while it decoded an `<img>`. */
function paint(image: HTMLImageElement): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), SIZE)
  canvas.getContext('2d')!.drawImage(image, 0, 0, SIZE.width, SIZE.height)
  return canvas
}

/** Given a new URL, a flag keeps its old picture meanwhile. This never answers with another country's. */
export function useFlagPicture(
  code: string | undefined,
  onFail: (code: string) => void,
): HTMLCanvasElement | undefined {
  const [loaded, setLoaded] = useState<{ code: string; canvas: HTMLCanvasElement }>()
  const fail = useEffectEvent(onFail)
  useEffect(() => {
    if (!code) return
    const image = new Image(SIZE.width, SIZE.height)
    image.onload = () => setLoaded({ code, canvas: paint(image) })
    image.onerror = () => fail(code)
    image.src = flagUrl(code)
    return () => void (image.onload = image.onerror = null)
  }, [code])
  return loaded?.code === code ? loaded?.canvas : undefined
}
