import { useState, type ReactElement } from 'react'
import { BackSide, Object3D } from 'three'
import { HAZE, skyTexture } from './skyTexture.js'

const SHADOW_REACH = 30

export function Sunset(): ReactElement {
  const [sky] = useState(skyTexture)
  const [rooftops] = useState(() => new Object3D())
  return (
    <>
      <color attach="background" args={[HAZE]} />
      <fog attach="fog" args={[HAZE, 30, 190]} />
      {/* Drawn last of the opaque things, so that only the visible sky is shaded. */}
      <mesh renderOrder={1}>
        <sphereGeometry args={[400, 48, 16, 0, 2 * Math.PI, 0, Math.PI / 2]} />
        <meshBasicMaterial map={sky} side={BackSide} fog={false} toneMapped={false} />
      </mesh>
      <hemisphereLight args={['#b0b0ff', '#8a5a60', 1.6]} />
      {/* Two lights from the sun in the sky: one glints on the moat, and one shines through the flags. */}
      <directionalLight color="#ff8a3c" intensity={0.3} position={[-30, 11, -34]} />
      <primitive object={rooftops} position={[1, 12, 0]} />
      <spotLight
        color="#ffdcae"
        intensity={4}
        position={[-22, 6, -31]}
        target={rooftops}
        angle={0.28}
        penumbra={0.25}
        decay={0}
      />
      <directionalLight
        color="#ffc58a"
        intensity={4}
        position={[-42, 24, 22]}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.06}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-SHADOW_REACH, SHADOW_REACH, SHADOW_REACH, -SHADOW_REACH, 5, 110]}
        />
      </directionalLight>
    </>
  )
}
