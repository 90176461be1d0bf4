import * as THREE from 'three'

/** The height of the wave, straight from the formulas. */
export function waveHeight({ mode = 'x', pin = 'none', amplitude = 0.1, waves = 2, t = 0 }, x, y) {
  const [wavesX, wavesY] = Array.isArray(waves) ? waves : [waves, waves]
  const d = { none: 1, left: x, right: 1 - x, top: 1 - y, bottom: y }[pin]
  const u = pin === 'none' ? x : 1 - d
  const v = { none: y, left: 1 - y, right: 1 - y, top: x, bottom: x }[pin]
  const theta = 2 * Math.PI * t
  const alpha = 2 * Math.PI * wavesX * u
  const beta = 2 * Math.PI * wavesY * v
  const z = {
    x: Math.sin(theta + alpha),
    diagonal: Math.sin(theta + alpha - beta),
    xy: Math.sin(theta + alpha) + Math.sin(theta + Math.PI / 3 + beta),
  }[mode]
  return amplitude * d * z
}

/** A plane moved on the CPU to `pointAt(u, v)`, with that surface's true normals, or those toward the points a `step` on. */
export function surfaceGeometry(pointAt, segments, step) {
  const geometry = new THREE.PlaneGeometry(1, 1, ...segments)
  const { position, normal, uv } = geometry.attributes
  const [ahead, back] = step ? [step, 0] : [1e-5, 1e-5]
  for (let i = 0; i < uv.count; i++) {
    const [u, v] = [uv.getX(i), uv.getY(i)]
    const alongU = pointAt(u + ahead, v).sub(pointAt(u - back, v))
    const alongV = pointAt(u, v + ahead).sub(pointAt(u, v - back))
    position.setXYZ(i, ...pointAt(u, v))
    normal.setXYZ(i, ...alongU.cross(alongV).normalize())
  }
  return geometry
}

export function twinGeometry({ width = 3.3, height = 2.475, segments = [48, 48], ...wave }) {
  const pointAt = (u, v) => new THREE.Vector3((u - 0.5) * width, (v - 0.5) * height, waveHeight(wave, u, v))
  return surfaceGeometry(pointAt, segments)
}

/** The flag as a stock mesh would draw it. */
export function TwinFlag({ wave = {}, geometry = twinGeometry(wave), lit, material, ...mesh }) {
  const shared = { side: THREE.DoubleSide, forceSinglePass: true, ...material }
  return (
    <mesh geometry={geometry} {...mesh}>
      {lit ? <meshStandardMaterial {...shared} /> : <meshBasicMaterial toneMapped={false} {...shared} />}
    </mesh>
  )
}
