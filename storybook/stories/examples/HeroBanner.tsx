import { useFrame, useThree } from '@react-three/fiber'
import { useRef } from 'react'
import { ClothFlag, PageCanvas, type ClothFlagMesh, type ClothFlagProps } from 'sinekit'
import { MathUtils } from 'three'

function Banner({ furl = 0, ...cloth }: ClothFlagProps) {
  const isWide = useThree(({ size }) => size.width > size.height)
  const [width, height] = isWide ? [5, 2.75] : [3, 4.2]
  const flag = useRef<ClothFlagMesh>(null!)
  const age = useRef(0)

  // It unrolls once. Under reduced motion it is paused, and hangs open from the start.
  useFrame((_, delta) => {
    age.current += flag.current.paused ? Infinity : Math.min(delta, 0.1)
    flag.current.furl = MathUtils.lerp(1, furl, MathUtils.smoothstep(age.current, 0.2, 2.4))
  })

  return (
    <ClothFlag
      ref={flag}
      map="pictures/logo.svg"
      background="#7d0a26"
      padding={0.16}
      fit="contain"
      shading="lit"
      roughness={0.5}
      metalness={0.4}
      pin="top"
      wind={0.22}
      interactive
      width={width}
      height={height}
      {...cloth}
    >
      <mesh position={[0, height / 2, 0.06]} rotation-z={Math.PI / 2}>
        <capsuleGeometry args={[0.05, width + 0.15, 4, 16]} />
        <meshStandardMaterial color="#e0b565" metalness={0.6} roughness={0.35} />
      </mesh>
    </ClothFlag>
  )
}

export default function HeroBanner(props: ClothFlagProps) {
  return (
    <PageCanvas
      alt="A red satin banner with our logo"
      flat
      fov={15}
      style={{ height: '100vh', background: 'radial-gradient(#2a2640, #0c0b14)' }}
    >
      <hemisphereLight args={['#ffffff', '#5a6080', 1.7]} />
      <directionalLight position={[-6, 3, 5]} intensity={3} />
      <directionalLight position={[6, 0, 3]} intensity={0.9} color="#b9c8ff" />
      <Banner {...props} />
    </PageCanvas>
  )
}
