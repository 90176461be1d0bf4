import { useState, type ReactElement } from 'react'
import { radialTexture } from '../shell/radialTexture.js'
import { ambientLight, directionalLight } from './lights.js'

/** In the scene rather than in CSS, so that saved pictures have it too. */
export function Backdrop(): ReactElement {
  const [gradient] = useState(() => radialTexture('#3d3663', '#312b50', '#211d36'))
  return (
    <>
      <primitive attach="background" object={gradient} />
      <ambientLight {...ambientLight} />
      <directionalLight {...directionalLight} />
    </>
  )
}
