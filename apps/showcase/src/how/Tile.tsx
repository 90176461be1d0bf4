import { useLayoutEffect, useRef, type ReactElement } from 'react'
import type { Texels } from 'sinekit/core'

export function Tile({ texels, label }: { texels: Texels; label: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { data, width, height } = texels
  // On every render, because a warp rewrites the same buffer.
  useLayoutEffect(() => {
    canvas.current!.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0)
  })
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />
}
