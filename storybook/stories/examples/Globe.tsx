import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import countries from 'flag-icons/country.json'
import { useMemo, useState } from 'react'
import { Framed, WavingFlags, type FlagEntry, type WavingFlagsProps } from 'sinekit'
import { Euler, Vector3 } from 'three'

const RADIUS = 4
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

// An even spiral from pole to pole. The SVGs are those in flags/4x3 of the flag-icons package (MIT).
const spiral = countries.map(({ code }, i): FlagEntry => {
  const latitude = Math.asin(1 - (2 * i + 1) / countries.length)
  const rotation = new Euler(-latitude, i * GOLDEN_ANGLE, 0, 'YXZ')
  return { map: `flags/${code}.svg`, rotation, position: new Vector3(0, 0, RADIUS).applyEuler(rotation) }
})

const lifted = (flag: FlagEntry): FlagEntry => ({
  ...flag,
  scale: 2,
  position: (flag.position as Vector3).clone().setLength(RADIUS + 0.2),
})

export default function Globe(props: WavingFlagsProps) {
  const [hovered, setHovered] = useState<number>()
  const flags = useMemo(() => spiral.map((flag, i) => (i === hovered ? lifted(flag) : flag)), [hovered])
  return (
    <>
      <Canvas flat style={{ background: 'radial-gradient(circle, #27508f, #090d1a 70%)' }}>
        <directionalLight position={[-4, 5, 8]} intensity={2} />
        <ambientLight intensity={0.6} />
        <Framed from={[0, 0.15, 1]} margin={0.08}>
          <WavingFlags
            flags={flags}
            onPointerMove={(event) => {
              event.stopPropagation()
              setHovered(event.instanceId)
            }}
            onPointerOut={() => setHovered(undefined)}
            {...props}
          />
          {/* The globe stops the pointer from reaching the flags behind it. */}
          <mesh onPointerMove={(event) => event.stopPropagation()}>
            <sphereGeometry args={[RADIUS - 0.1, 64, 32]} />
            <meshStandardMaterial color="#14356b" roughness={0.6} />
          </mesh>
        </Framed>
        <OrbitControls makeDefault enableZoom={false} enablePan={false} />
      </Canvas>
      <output
        style={{
          position: 'absolute',
          inset: 'auto 0 12px',
          textAlign: 'center',
          font: '18px system-ui',
          color: '#fff',
        }}
      >
        {hovered === undefined ? 'Point at a flag' : countries[hovered].name}
      </output>
    </>
  )
}
