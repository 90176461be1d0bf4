import { useThree } from '@react-three/fiber'
import type { ReactElement } from 'react'
import { WavingFlag } from 'sinekit'
import { MathUtils } from 'three'
import { BLANK, cloth, TILT } from './cloth.js'
import { CELL_ASPECT, MARGIN, type Grid } from './grid.js'

/** In pixels, unless the wall is smaller still. */
const LEAST_WIDTH = 150

interface CloseUpProps {
  grid: Grid
  /** The cell that it stands over, or -1 for none. */
  index: number
  image?: HTMLCanvasElement
  paused: boolean
}

export function CloseUp({ grid, index, image, paused }: CloseUpProps): ReactElement {
  const size = useThree((state) => state.size)
  const [roomX, roomY] = [size.width - 2 * MARGIN, size.height - 2 * MARGIN]
  const width = Math.min(Math.max(LEAST_WIDTH, grid.cell), roomX, roomY / CELL_ASPECT)
  const inView = (at: number, slack: number): number => MathUtils.clamp(at, -slack / 2, slack / 2)
  const [x, y] = grid.centreOf(index)
  return (
    <WavingFlag
      {...cloth}
      map={image ?? BLANK}
      visible={index >= 0}
      position={[inView(x, roomX - width), inView(y, roomY - width * CELL_ASPECT), 300]}
      rotation={TILT}
      scale={width}
      paused={paused || index < 0}
      // A tap on it must not reach the flags that it covers.
      onClick={(event) => index >= 0 && event.stopPropagation()}
    />
  )
}
