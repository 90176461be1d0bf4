import type { ThreeElements } from '@react-three/fiber'
import { useState, type ReactElement } from 'react'
import { AdditiveBlending } from 'three'
import { radialTexture } from '../shell/radialTexture.js'

/** A halo, which costs far less than a bloom pass. */
export function Glow({ color, ...sprite }: { color: string } & ThreeElements['sprite']): ReactElement {
  const [halo] = useState(() => radialTexture('#fffb', '#fff6', '#fff2', '#fff0'))
  return (
    <sprite {...sprite}>
      <spriteMaterial map={halo} color={color} blending={AdditiveBlending} depthWrite={false} fog={false} />
    </sprite>
  )
}
