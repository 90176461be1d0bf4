import { OrthographicCamera, PerspectiveCamera, RenderTexture, useTexture } from '@react-three/drei'
import { Canvas, useFrame, useThree } from '@react-three/fiber'
import { useRef, useState } from 'react'
import { ClothFlag, type ClothFlagMesh, type ClothFlagProps } from 'sinekit'
import { DoubleSide, MathUtils, type Texture } from 'three'

const titles = ['First Light', 'High Tide', 'Night Air']
const files = ['dawn', 'tide', 'peak'].map((name) => `pictures/campaign-${name}.svg`)
const still = matchMedia('(prefers-reduced-motion: reduce)').matches
const untilMidnight = () => new Date(new Date().setHours(24, 0, 0, 0) - Date.now()).toJSON().slice(11, 19)

function headline(title: string, line: string) {
  const pen = new OffscreenCanvas(1024, 320).getContext('2d')!
  Object.assign(pen, { fillStyle: '#fff3dc', textAlign: 'center', font: 'italic 184px Georgia, serif' })
  pen.fillText(title, 512, 170, 940)
  Object.assign(pen, { font: '54px sans-serif', letterSpacing: '8px' }).fillText(line, 512, 300)
  return pen.canvas
}

function Banner({ map, furl = 0, paused, ...cloth }: ClothFlagProps) {
  const { size, gl } = useThree()
  const [width, height, pixels] = size.width > size.height ? [5, 2.75, 256] : [3, 4.5, 160]
  const zoom = Math.min(4.2 / height, (4.2 * size.width) / size.height / width)
  // WebGPURenderer stores a render target upside down.
  const top = ('isWebGPURenderer' in gl ? -height : height) / 2
  const art = useTexture(files)
  const [timeLeft, setTimeLeft] = useState(untilMidnight)
  const flag = useRef<ClothFlagMesh>(null!)
  const maps = useRef<Texture[]>([])
  const age = useRef(0)

  useFrame((_, delta) => {
    if (!still) age.current += Math.min(delta, 0.1)
    if (!still) setTimeLeft(untilMidnight())
    flag.current.furl = still ? furl : MathUtils.lerp(1, furl, MathUtils.smoothstep(age.current, 0.2, 2.6))
    flag.current.map = map ?? maps.current[Math.floor(age.current / 7) % titles.length]
  })

  return (
    <ClothFlag ref={flag} {...{ width, height }} furl={1} fade={1.2} paused={paused || still} {...cloth}>
      <meshPhysicalMaterial side={DoubleSide} roughness={0.45} metalness={0.4} specularIntensity={0.3} />
      {/* All three stay mounted, because a fade needs the old picture too. A lone one takes attach="map". */}
      {titles.map((title, i) => (
        <RenderTexture
          key={i}
          ref={(texture: Texture) => void (maps.current[i] = texture)}
          width={width * pixels}
          height={height * pixels}
          samples={0}
          frames={1}
        >
          <OrthographicCamera
            makeDefault
            left={-width / 2}
            right={width / 2}
            top={top}
            bottom={-top}
            near={-1}
          />
          <sprite scale={5}>
            <spriteMaterial map={art[i]} map-colorSpace="srgb" side={DoubleSide} />
          </sprite>
          <sprite scale={[2.72, 0.85, 1]} position-z={0.5}>
            <spriteMaterial side={DoubleSide}>
              <canvasTexture
                attach="map"
                args={[headline(title, `OPENS IN ${timeLeft}`)]}
                colorSpace="srgb"
              />
            </spriteMaterial>
          </sprite>
        </RenderTexture>
      ))}
      <mesh position={[0, height / 2, 0.06]} rotation-z={Math.PI / 2}>
        <capsuleGeometry args={[0.045, width + 0.15, 4, 16]} />
        <meshStandardMaterial color="#e0b565" metalness={0.6} roughness={0.35} />
      </mesh>
      <PerspectiveCamera makeDefault position-z={12} fov={26} zoom={zoom} />
    </ClothFlag>
  )
}

export default function HeroBanner(props: ClothFlagProps) {
  return (
    <Canvas flat style={{ background: 'radial-gradient(#2a2640, #0c0b14)' }}>
      <hemisphereLight args={['#ffffff', '#5a6080', 1.9]} />
      <directionalLight position={[-6, 3, 5]} intensity={3} />
      <directionalLight position={[6, 0, 3]} intensity={0.9} color="#b9c8ff" />
      <Banner {...props} />
    </Canvas>
  )
}
