// "No history" and "As a stock mesh", on what can be read without a GPU. browser/laws.test.tsx does it on pixels.
import { createRoot, extend } from '@react-three/fiber'
import { act } from 'react'
import * as THREE from 'three'
import { beforeAll, describe, expect, test } from 'vitest'
import { passRenderer } from '../support/rig'
import { walk } from '../support/walk'
import { stillSubjects, subjects } from '../support/walkSubjects'

globalThis.IS_REACT_ACT_ENVIRONMENT = true
extend(THREE)

const host = {}
beforeAll(async () => {
  const gl = { ...passRenderer(), setSize() {}, setPixelRatio() {}, xr: undefined }
  const root = createRoot(new EventTarget())
  await root.configure({ gl, frameloop: 'never', size: { width: 64, height: 48, top: 0, left: 0 }, dpr: 1 })
  let store
  await act(async () => void (store = root.render(null)))
  const { scene, camera, advance } = store.getState()
  let seconds = 0
  Object.assign(host, {
    scene,
    camera,
    setPixelRatio() {},
    render: (element) => act(async () => void root.render(element)),
    advance() {
      advance((seconds += 0.25))
      scene.updateMatrixWorld()
      scene.traverseVisible((mesh) => mesh.material?.onBeforeRender(gl, scene, camera, mesh.geometry, mesh))
    },
  })
})

/** In an order that does not depend on which was added first. */
const meshesOf = (group) =>
  group.getObjectsByProperty('isMesh', true).sort((a, b) => vertexCount(a) - vertexCount(b))
const vertexCount = ({ geometry }) => geometry.attributes.position?.count ?? 0
const round = (numbers) => numbers.map((number) => Math.round(number * 1e3) / 1e3 + 0)

// One through each quarter of a 3 × 2 picture, clear of its seams.
const rays = [-0.71, 0.83].flatMap((x) =>
  [-0.43, 0.52].map((y) => new THREE.Raycaster(new THREE.Vector3(x, y, 9), new THREE.Vector3(0, 0, -1))),
)
const hitsOn = (group) =>
  rays.map((ray) => ray.intersectObject(group).map(({ point, uv }) => round([...point, ...(uv ?? [])])))

/** Stock objects with the pose and pictures that are drawn. */
function snapshotOf({ children: [object] }) {
  const snapshot = object.snapshot?.() ?? object
  snapshot.updateMatrixWorld()
  return snapshot
}

function checksum(numbers = []) {
  let sum = 0
  for (let i = 0; i < numbers.length; i++) sum = (sum * 31 + Math.round(numbers[i] * 1e3)) | 0
  return sum
}

function describeMaterial(material) {
  const { map, color, opacity, transparent, alphaTest, side, visible } = material
  const { toneMapped, depthWrite, alphaToCoverage, roughness, metalness, lights } = material
  map?.updateMatrix()
  return {
    ...{ color: color?.getHexString(), opacity, transparent, alphaTest, side, visible },
    ...{ toneMapped, depthWrite, alphaToCoverage, roughness, metalness, lights },
    map: map && [
      map.image?.width,
      checksum(map.image?.data),
      map.flipY,
      map.magFilter,
      ...map.matrix.elements,
    ],
  }
}

const describeMesh = ({ geometry, material, matrixWorld, castShadow, visible, count }) => ({
  ...{ castShadow, visible, count, matrix: round(matrixWorld.elements) },
  vertices: vertexCount({ geometry }),
  materials: [material].flat().map(describeMaterial),
})

/** A snapshot works its picture out anew, so it would not show a stale one. A list's array has spare cells. */
const boundTextures = ({ material, isInstancedMesh }) =>
  Object.values(isInstancedMesh ? {} : (material.uniforms ?? {}))
    .filter(({ value }) => value?.isTexture)
    .map(({ value }) => checksum(value.image?.data))

function stateOf({ group, refs }, parts) {
  const bounds = new THREE.Box3().setFromObject(group)
  const read = (value) => (typeof value === 'object' && !value?.isColor ? typeof value : value)
  return {
    options: Object.entries(parts).map(([part, choices]) =>
      Object.fromEntries(Object.keys(choices).map((name) => [name, read(refs[part].current[name])])),
    ),
    bounds: round([...bounds.min, ...bounds.max]),
    hits: hitsOn(group),
    meshes: meshesOf(group)
      .filter((mesh) => mesh.visible)
      .map(describeMesh),
    textures: meshesOf(group).map(boundTextures),
    snapshot: meshesOf(snapshotOf(group)).map((mesh) => ({
      ...describeMesh(mesh),
      attributes: Object.values(mesh.geometry.attributes).map(({ array }) => checksum(array)),
    })),
  }
}

/** The linear colour and alpha that a stock mesh shows to a ray. */
function colorAlong(ray, object) {
  const [hit] = ray.intersectObject(object)
  if (!hit) return [0, 0, 0, 0]
  const { map, color, opacity, transparent, alphaTest } = [hit.object.material].flat()[0]
  const texel = new THREE.Color()
  let alpha = opacity
  if (map) {
    const { data, width, height } = map.image
    map.updateMatrix()
    const { x, y } = map.transformUv(hit.uv)
    const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width))
    texel.setRGB(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, map.colorSpace)
    alpha *= data[at + 3] / 255
  }
  if (alpha < alphaTest) return [0, 0, 0, 0]
  if (!transparent) alpha = 1
  return round([...texel.multiply(color).multiplyScalar(alpha), alpha])
}

const colorsOf = (group) => {
  const snapshot = snapshotOf(group)
  return rays.map((ray) => colorAlong(ray, snapshot))
}

describe('no history', () => {
  // Water has no cloth to shape, so its walks are quick.
  test.each(Object.entries(subjects))('after any steps, %s is as a fresh one', (_, subject) =>
    walk(subject, host, { count: subject.parts.water ? 50 : 15 }, (walked, fresh) => {
      for (let i = 0; i < 2; i++) host.advance()
      expect(stateOf(walked, subject.parts)).toEqual(stateOf(fresh, subject.parts))
    }),
  )
})

describe('as a stock mesh', () => {
  test.each(Object.entries(stillSubjects))('after any steps, %s meets rays as a <mesh> does', (_, subject) =>
    walk(subject, host, { count: 15 }, (walked, stock) => {
      host.advance()
      expect(hitsOn(stock.group).flat()).toHaveLength(rays.length)
      expect(hitsOn(walked.group)).toEqual(hitsOn(stock.group))
      expect(colorsOf(walked.group)).toEqual(colorsOf(stock.group))
    }),
  )
})
