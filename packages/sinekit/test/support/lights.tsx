import * as THREE from 'three'
import { paint, stockTexture } from './pictures'
import { nodeRenderer } from './stage'

const sky = stockTexture(
  paint(64, 32, (x, y) => [x * 4, 255 - y * 8, 160, 255]),
  { mapping: THREE.EquirectangularReflectionMapping, anisotropy: 1 },
)

export const lightings = {
  ambient: <ambientLight intensity={2} />,
  hemisphere: <hemisphereLight args={['#cdf', '#852', 3]} />,
  directional: <directionalLight position={[3, 2, 3]} intensity={3} />,
  point: <pointLight position={[1, 1, 2]} intensity={20} />,
  spot: <spotLight position={[1, 1, 4]} intensity={60} angle={0.5} penumbra={0.5} />,
  area: <rectAreaLight position={[0, 0, 2]} args={['#fed', 6, 2, 2]} />,
  environment: <primitive attach="environment" object={sky} />,
}

let prepared
/** Area lights need their tables loaded. */
export const prepareLights = () =>
  (prepared ??= (async () => {
    if (!nodeRenderer)
      return (await import('three/addons/lights/RectAreaLightUniformsLib.js')).RectAreaLightUniformsLib.init()
    const { RectAreaLightTexturesLib } = await import('three/addons/lights/RectAreaLightTexturesLib.js')
    ;(await import('three/webgpu')).RectAreaLightNode.setLTC(RectAreaLightTexturesLib.init())
  })())

const casting = { position: [3, 1.5, 4], castShadow: true, 'shadow-mapSize': [256, 256] }
export const shadowLights = {
  directional: <directionalLight {...casting} intensity={3} />,
  spot: <spotLight {...casting} intensity={200} angle={0.7} />,
  point: <pointLight {...casting} intensity={200} />,
}

/** The camera stands between the subject and the wall, and sees the shadow alone. */
export const shadowView = {
  camera: { position: [-3, -1.5, -0.9], fov: 100, rotation: [0, 0, 0] },
  shadows: 'percentage',
}

export const ShadowScene = ({ light, children }) => (
  <>
    {shadowLights[light]}
    <mesh position-z={-4} receiveShadow>
      <planeGeometry args={[30, 30]} />
      <meshLambertMaterial />
    </mesh>
    {children}
  </>
)
