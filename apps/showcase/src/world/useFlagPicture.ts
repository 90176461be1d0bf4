import { useEffect, useState } from 'react'
import { flagUrl } from './flagUrl.js'

export interface FlagPicture {
  /** Present once it has loaded. */
  image?: HTMLCanvasElement
  failed?: boolean
}

/** Enough for the largest close-up on a dense screen. */
const SIZE = { width: 720, height: 540 }

/** A flag shows a canvas at once. It would be white for a moment while it decoded an `<img>`. */
function paint(image: HTMLImageElement): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), SIZE)
  canvas.getContext('2d')!.drawImage(image, 0, 0, SIZE.width, SIZE.height)
  return canvas
}

/** Given a new URL, a flag keeps its old picture meanwhile. This never answers with another country's. */
export function useFlagPicture(code: string | undefined): FlagPicture {
  const [settled, settle] = useState<FlagPicture & { code?: string }>({})
  useEffect(() => {
    if (!code) return
    const image = new Image(SIZE.width, SIZE.height)
    image.onload = () => settle({ code, image: paint(image) })
    image.onerror = () => settle({ code, failed: true })
    image.src = flagUrl(code)
    return () => void (image.onload = image.onerror = null)
  }, [code])
  return settled.code === code ? settled : {}
}
