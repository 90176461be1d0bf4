import * as THREE from 'three'
import { warpTwin } from '../twins/warpTwin'
import { paint, stockTexture } from './pictures'

const TURN = 2 * Math.PI
const wave = (at, turns) => 128 + 120 * Math.sin((at / 32) * TURN * turns)

/** Seamless pictures, each unlike the others. */
export const texels = {
  color: paint(32, 32, (x, y) => [wave(x, 2), wave(y, 3), wave(x + y, 1), 255]),
  glow: paint(32, 32, (x, y) => [wave(x - y, 2) / 2, 0, wave(y, 1) / 3, 255]),
  holes: paint(32, 32, (x, y) => [...Array(3).fill(wave(x, 2) + wave(y, 2) > 200 ? 255 : 0), 255]),
  normal: paint(32, 32, (x, y) => [wave(x, 3) / 2 + 64, wave(y, 2) / 2 + 64, 230, 255]),
  light: paint(32, 32, (x, y) => [...Array(3).fill((x >> 3) % 2 === (y >> 3) % 2 ? 255 : 40), 255]),
}

const pictures = new WeakMap()

export function tile(picture, settings) {
  const wrap = { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, anisotropy: 1 }
  const texture = stockTexture(picture, { ...wrap, ...settings })
  pictures.set(texture, picture)
  return texture
}

export const dataTile = (picture, settings) => tile(picture, { colorSpace: THREE.NoColorSpace, ...settings })

/** `texture` warped texel by texel, as a stock texture. `flow` is in tiles a second. */
export function twinTexture(texture, { flow = [0, 0], ...warp }, seconds) {
  const { colorSpace, magFilter, flipY, channel, rotation } = texture
  const warped = warpTwin(pictures.get(texture), warp, (seconds * 20) / 128)
  const twin = tile(warped, { colorSpace, magFilter, flipY, channel, rotation })
  const scale = warp.mode === 'quake' ? 0.5 : 1
  twin.repeat.copy(texture.repeat).multiplyScalar(scale)
  twin.offset.set(texture.offset.x - flow[0] * seconds, texture.offset.y - flow[1] * seconds)
  twin.offset.multiplyScalar(scale).y += flipY ? 1 - scale : 0
  return twin
}

/** The same material, with the twin of each of its maps but the light and AO maps. */
export function twinMaterial(material, options, seconds) {
  const twin = material.clone()
  if (Object.hasOwn(material, 'onBeforeCompile')) twin.onBeforeCompile = material.onBeforeCompile
  for (const [slot, value] of Object.entries(material)) {
    if (pictures.has(value) && slot !== 'lightMap' && slot !== 'aoMap')
      twin[slot] = twinTexture(value, options, seconds)
  }
  return twin
}

/** A plane at `x`, `y` that faces +z, with the UVs that `align="world"` gives it at the default `tileSize`. */
export function worldPlane(width, height, x = 0, y = 0) {
  const geometry = new THREE.PlaneGeometry(width, height).translate(x, y, 0)
  const { position, uv } = geometry.attributes
  geometry.setAttribute('uv1', uv.clone())
  for (let i = 0; i < uv.count; i++) uv.setXY(i, position.getX(i) / 2, position.getY(i) / 2)
  return geometry
}

/** Exports to binary glTF, and loads that. */
export async function throughGltf(object) {
  const { GLTFExporter } = await import('three/addons/exporters/GLTFExporter.js')
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js')
  const file = await new GLTFExporter().parseAsync(object, { binary: true })
  return (await new GLTFLoader().parseAsync(file, '')).scene
}
