import { useEffect, useState } from 'react'
import type { Picture } from '../pictures/Picture.js'
import { PictureSlot } from '../pictures/PictureSlot.js'
import type { PictureSource } from '../pictures/PictureSource.js'
import { defaultResolutionOf } from '../water/sharing/warpPlan.js'

/** What a picture decides about the props that are left out. */
export interface PictureFacts {
  aspect: number
  resolution: number
  flipY: boolean
  isOpaque: boolean
}

function staysOpaque(picture: Picture): boolean {
  try {
    return !picture.texture && !picture.isLive && picture.getAlpha().mode === 'opaque'
  } catch {
    // The browser forbids reading it, which the component reports.
    return false
  }
}

const factsOf = (picture: Picture): PictureFacts => ({
  aspect: picture.width / picture.height,
  resolution: defaultResolutionOf(picture),
  flipY: picture.flipsIn(),
  isOpaque: staysOpaque(picture),
})

/** Absent until `map` has loaded. The download is the one that the component makes. */
export function usePictureFacts(map: PictureSource | null | undefined): PictureFacts | undefined {
  const [facts, setFacts] = useState<PictureFacts>()
  useEffect(() => {
    const read = (): void => {
      const next = slot.picture && factsOf(slot.picture)
      // A `map` that is made anew in each render must not cause another.
      if (JSON.stringify(next) !== JSON.stringify(facts)) setFacts(next)
    }
    const slot = new PictureSlot({ onChange: read, onError: () => {} })
    slot.setSource(map ?? undefined)
    if (!slot.loading) read()
    return () => slot.dispose()
  }, [map, facts])
  return facts
}
