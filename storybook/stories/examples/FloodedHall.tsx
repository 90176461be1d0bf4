import { Canvas, useFrame } from '@react-three/fiber'
import { useRef, useState, type CSSProperties } from 'react'
import { QuakeWater, Underwater, useQuakeWaterTexture, type UnderwaterProps } from 'sinekit'
import {
  AdditiveBlending,
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  DataTexture,
  DoubleSide,
  ExtrudeGeometry,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  Path,
  RepeatWrapping,
  Shape,
  ShapeGeometry,
  SRGBColorSpace,
  Vector3,
  type BufferGeometry,
  type FogExp2,
  type Group,
  type MeshLambertMaterial,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

// The surface is at y = 0, and the nave runs toward −z.
const FLOOR = -4.5
const CEILING = 8
const END = -17
const BAYS = [3, -1, -5, -9, -13]
const AIR = { color: new Color('#151328'), density: 0.035, ripples: 0.9 }
const DEEP = { color: new Color('#075a70'), density: 0.05, ripples: 3.8 }

const random = (seed: number) => MathUtils.euclideanModulo(Math.sin(seed * 127.1) * 43758.5453, 1)

/** A picture in shades of one colour. `levelAt` takes u and v from 0 to 1. */
function paint(size: number, levelAt: (u: number, v: number) => number, rgb = [255, 255, 255]) {
  const data = new Uint8ClampedArray(size * size * 4).fill(255)
  for (let i = 0; i < size * size; i++) {
    const level = levelAt(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size)
    data.set(
      rgb.map((channel) => channel * level),
      i * 4,
    )
  }
  return { data, width: size, height: size }
}

function textureOf({ data, width, height }: ReturnType<typeof paint>) {
  const texture = new DataTexture(data, width, height)
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.magFilter = LinearFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = true
  texture.anisotropy = 4
  texture.colorSpace = SRGBColorSpace
  texture.needsUpdate = true
  return texture
}

const masonry = textureOf(
  paint(256, (u, v) => {
    const row = Math.floor(v * 8)
    const along = (u * 4 + (row % 2) / 2) % 4
    const isJoint = along % 1 < 0.03 || (v * 8) % 1 < 0.06
    const grain = 0.1 * random(u * 13 + v * 977)
    return isJoint ? 0.42 : 0.66 + 0.22 * random(row * 4 + Math.floor(along)) + grain
  }),
)

/** Bright where two of some scattered points are equally near, as light is under ripples. */
const caustics = paint(
  256,
  (u, v) => {
    const distances = Array.from({ length: 22 }, (_, i) => {
      const [dx, dy] = [Math.abs(u - random(i + 1)), Math.abs(v - random(i + 71))]
      return Math.hypot(Math.min(dx, 1 - dx), Math.min(dy, 1 - dy))
    }).sort((a, b) => a - b)
    return Math.exp(-20 * (distances[1] - distances[0])) * Math.min(1, 0.15 + 6 * distances[0])
  },
  [110, 235, 255],
)

const glow = textureOf(paint(64, (u, v) => Math.max(0, 1 - 2 * Math.hypot(u - 0.5, v - 0.5)) ** 1.5))
const shaft = textureOf(paint(64, (u, v) => Math.sin(Math.PI * u) ** 2 * Math.sin(Math.PI * v ** 1.5)))

/** Draws a pointed arch on `path`, from its left foot to its right. */
function arch<Outline extends Path>(
  path: Outline,
  x: number,
  halfWidth: number,
  spring: number,
  apex: number,
) {
  const [left, right] = [x - halfWidth, x + halfWidth]
  const shoulder = MathUtils.lerp(spring, apex, 0.65)
  path.moveTo(left, FLOOR).lineTo(left, spring)
  path.quadraticCurveTo(left, shoulder, x, apex)
  path.quadraticCurveTo(right, shoulder, right, spring)
  return path.lineTo(right, FLOOR)
}

function archedWall(z: number, depth: number, openings: Path[]) {
  const wall = new Shape()
    .moveTo(-7, FLOOR - 1)
    .lineTo(7, FLOOR - 1)
    .lineTo(7, CEILING)
    .lineTo(-7, CEILING)
  wall.holes.push(...openings)
  return new ExtrudeGeometry(wall, { depth, bevelEnabled: false }).translate(0, 0, z - depth / 2)
}

const block = (size: [number, number, number], x: number, y: number, z: number) =>
  new BoxGeometry(...size).translate(x, y, z).toNonIndexed()

const column = (x: number, z: number) => [
  new CylinderGeometry(0.36, 0.36, 7, 20, 7).translate(x, FLOOR + 3.5, z).toNonIndexed(),
  new CylinderGeometry(0.58, 0.36, 0.45, 20).translate(x, 2.4, z).toNonIndexed(),
  block([1.2, 0.2, 1.2], x, 2.7, z),
  block([1.15, 0.7, 1.15], x, FLOOR + 0.35, z),
]

/** Lays the masonry by world position and the caustics from above, and stains the stone green with depth. */
function weather(geometry: BufferGeometry) {
  const { position, normal, uv } = geometry.attributes
  const colors = new BufferAttribute(new Float32Array(position.count * 3), 3)
  const lightUv = new BufferAttribute(new Float32Array(position.count * 2), 2)
  const [point, facing] = [new Vector3(), new Vector3()]
  const [dry, wet, color] = [new Color('#c49a78'), new Color('#c4f0dc'), new Color()]
  for (let i = 0; i < position.count; i++) {
    point.fromBufferAttribute(position, i).divideScalar(3.5)
    facing.fromBufferAttribute(normal, i)
    if (Math.abs(facing.y) > 0.9) uv.setXY(i, point.x, point.z)
    else uv.setXY(i, point.x + point.z, point.y)
    lightUv.setXY(i, point.x + 0.3 * point.y, point.z + 0.2 * point.y)
    color.lerpColors(wet, dry, MathUtils.smoothstep(position.getY(i), -1, 2))
    colors.setXYZ(i, color.r, color.g, color.b)
  }
  return geometry.setAttribute('color', colors).setAttribute('uv1', lightUv)
}

const stonework = weather(
  mergeGeometries([
    block([14, 1, 28], 0, FLOOR - 0.49, -4),
    block([14, 1, 28], 0, CEILING, -4),
    ...[-7.3, 7.3].map((x) => block([1, 14, 28], x, 2, -4)),
    ...BAYS.flatMap((z) => [
      archedWall(z, 0.4, [
        arch(new Path(), 0, 3.15, 2.8, 7.2),
        ...[-5.1, 5.1].map((x) => arch(new Path(), x, 1.65, 2.8, 5.2)),
      ]),
      ...column(-3.3, z),
      ...column(3.3, z),
    ]),
    archedWall(END, 1, [arch(new Path(), 0, 1.7, 2.6, 5.6)]),
    ...[0, 1, 2, 3].map((i) => block([6.4 - i * 0.6, 0.6 + i * 0.6, 7 - i * 1.4], 0, FLOOR, END)),
    // A column has fallen, and its drums lie across the nave.
    ...[0, 1, 2].map((i) =>
      new CylinderGeometry(0.42, 0.42, 1.1, 20)
        .rotateZ(Math.PI / 2)
        .rotateY(0.5 + i * 0.35)
        .translate(-2 + i * 1.15, FLOOR + 0.42, -3.4 - i * 1.1)
        .toNonIndexed(),
    ),
  ]),
)
const gate = new ShapeGeometry(arch(new Shape(), 0, 1.7, 2.6, 5.6))

function Glow({ color, size }: { color: string; size: number }) {
  return (
    <mesh scale={size}>
      <planeGeometry />
      <meshBasicMaterial
        map={glow}
        color={color}
        blending={AdditiveBlending}
        transparent
        depthWrite={false}
        fog={false}
      />
    </mesh>
  )
}

function Bubbles() {
  const group = useRef<Group>(null!)
  useFrame(({ clock }) => {
    group.current.children.forEach((bubble, i) => {
      const risen = (random(i + 0.3) + clock.elapsedTime * (0.05 + 0.06 * random(i + 0.7))) % 1
      const drift = 0.08 * Math.sin(risen * 25 + i)
      bubble.position.set(5 * random(i + 0.1) - 2.5 + drift, FLOOR * (1 - risen), 1 - 12 * random(i + 0.5))
    })
  })
  return (
    <group ref={group}>
      {Array.from({ length: 40 }, (_, i) => (
        <mesh key={i} scale={0.015 + 0.03 * random(i + 0.9)}>
          <ringGeometry args={[0.65, 1, 12]} />
          <meshBasicMaterial color="#a5ecf0" />
        </mesh>
      ))}
    </group>
  )
}

/** The hall, its water and its lights. The fog and the caustics follow the camera's height. */
export function Hall() {
  const ripples = useQuakeWaterTexture({
    map: caustics,
    filter: 'smooth',
    amplitude: 0.07,
    speed: 0.25,
    flow: [0.02, 0.01],
  })
  const fog = useRef<FogExp2>(null!)
  const stone = useRef<MeshLambertMaterial>(null!)
  useFrame(({ camera }) => {
    const medium = camera.position.y < 0 ? DEEP : AIR
    fog.current.color.copy(medium.color)
    fog.current.density = medium.density
    stone.current.lightMapIntensity = medium.ripples
  })
  return (
    <>
      <fogExp2 ref={fog} attach="fog" args={[AIR.color, AIR.density]} />
      <hemisphereLight args={['#58c0e0', '#0a2030', 0.6]} />
      <mesh geometry={stonework}>
        <meshLambertMaterial ref={stone} map={masonry} lightMap={ripples} lightMap-channel={1} vertexColors />
      </mesh>

      <QuakeWater
        rotation-x={-Math.PI / 2}
        position-z={-4}
        width={14}
        height={28}
        tileSize={2.2}
        color="#9fd8e0"
        opacity={0.62}
        resolution={256}
      />
      <QuakeWater
        liquid="portal"
        mode="quake"
        align="world"
        position-z={END}
        geometry={gate}
        resolution={256}
        speed={0.3}
      />
      <group position={[0, -1.5, END + 2.5]}>
        <pointLight color="#c08cff" intensity={60} />
        <Glow color="#8a55d0" size={9} />
      </group>

      {[-1, -9].flatMap((z) =>
        [-2.7, 2.7].map((x) => (
          <group key={`${x} ${z}`} position={[x, 1.7, z + 1.1]}>
            <pointLight color="#ff9a45" intensity={12} />
            <Glow color="#ff8a30" size={1.5} />
            <Glow color="#fff2c8" size={0.45} />
          </group>
        )),
      )}
      {[-2, 2.2, -0.7, 4.4, -4.8, 1.9].map((x, i) => (
        <mesh key={i} position={[x, -2.3, -2 - i * 1.5]} rotation-z={-0.35}>
          <planeGeometry args={[0.7 + random(i + 9), 4.4]} />
          <meshBasicMaterial
            map={shaft}
            color="#2c6468"
            blending={AdditiveBlending}
            side={DoubleSide}
            transparent
            depthWrite={false}
            fog={false}
          />
        </mesh>
      ))}
      <Bubbles />
    </>
  )
}

/** Carries the camera under the surface and up again. The pointer turns its head. */
export function Diver({ diving }: { diving: boolean }) {
  const depth = useRef(0)
  useFrame(({ camera, pointer }, delta) => {
    depth.current = MathUtils.clamp(depth.current + (diving ? delta : -delta) / 2.5, 0, 1)
    const eased = MathUtils.smootherstep(depth.current, 0, 1)
    camera.position.set(0.6, MathUtils.lerp(1.3, -2.3, eased), MathUtils.lerp(5.5, 2.5, eased))
    camera.lookAt(pointer.x * 4, MathUtils.lerp(1.6, -2.2, eased) + pointer.y * 3, END)
  })
  return null
}

const button: CSSProperties = {
  position: 'absolute',
  bottom: 20,
  left: '50%',
  translate: '-50%',
  padding: '10px 28px',
  border: '1px solid #fff6',
  borderRadius: 24,
  background: '#06202cb0',
  color: '#fff',
  font: '600 16px system-ui',
  cursor: 'pointer',
}

export default function FloodedHall(props: UnderwaterProps) {
  const [diving, setDiving] = useState(false)
  return (
    <div style={{ position: 'relative', height: '100%' }}>
      <Canvas flat camera={{ fov: 58, near: 0.05 }}>
        <Diver diving={diving} />
        <Hall />
        <Underwater {...props} />
      </Canvas>
      <button style={button} onClick={() => setDiving(!diving)}>
        {diving ? 'Come up' : 'Dive'}
      </button>
    </div>
  )
}
