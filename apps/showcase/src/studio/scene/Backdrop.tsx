import { useState, type ReactElement } from 'react'
import { radialTexture } from '../../shell/radialTexture.js'
import { ambientLight, directionalLight } from './lights.js'

/** In the scene rather than in CSS, so that saved pictures have it too. */
export function Backdrop({ color }: { color?: string }): ReactElement {
  const [gradient] = useState(() => radialTexture('#3d3663', '#312b50', '#211d36'))
  return (
    <>
      {!color && <primitive attach="background" object={gradient} />}
      {color && color !== 'none' && <color attach="background" args={[color]} />}
      <ambientLight {...ambientLight} />
      <directionalLight {...directionalLight} />
    </>
  )
}
