import { useEffect, useState } from 'react'
import { flagUrl } from './flagUrl.js'

export interface FlagPicture {
  /** Present once it has loaded. */
  image?: HTMLImageElement
  failed?: boolean
}

/** Given a new URL, a flag keeps its old picture meanwhile. This never answers with another country's. */
export function useFlagPicture(code: string | undefined): FlagPicture {
  const [settled, settle] = useState<FlagPicture & { code?: string }>({})
  useEffect(() => {
    if (!code) return
    const image = new Image(640, 480)
    image.onload = () => settle({ code, image })
    image.onerror = () => settle({ code, failed: true })
    image.src = flagUrl(code)
    return () => void (image.onload = image.onerror = null)
  }, [code])
  return settled.code === code ? settled : {}
}
