import { QuakeWater, useLiquids } from 'sinekit'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { paint, plaid, stockTexture } from '../support/pictures'
import { expectAlike, expectColor, pixelAt } from '../support/pixels'
import { createStage, flatView } from '../support/stage'

function Level({ root, options }) {
  useLiquids(root, () => options)
  return <primitive object={root} />
}

const rust = paint(4, 4, () => [120, 60, 20, 255])
/** Its sRGB bytes, with its light multiplied by `gain`. */
const rustTimes = (gain) =>
  new THREE.Color('rgb(120, 60, 20)')
    .multiplyScalar(gain)
    .convertLinearToSRGB()
    .toArray()
    .map((channel) => 255 * channel)
const centreOf = (image) => pixelAt(image, 128, 96)

test('glow gives off the picture in the dark, on water and in a level, and the material stays as it was', async () => {
  const stage = await createStage({ ...flatView, flat: true })
  const material = new THREE.MeshStandardMaterial({ map: stockTexture(rust) })
  const root = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material)
  for (const glow of [0, 2]) {
    expectColor(
      centreOf(await stage.shoot(<QuakeWater map={rust} shading="lit" glow={glow} />)),
      rustTimes(glow),
      2,
    )
    expectColor(centreOf(await stage.shoot(<QuakeWater map={rust} glow={glow} />)), rustTimes(1 + glow), 2)
    expectColor(centreOf(await stage.shoot(<Level root={root} options={{ glow }} />)), rustTimes(glow), 2)
  }
  expect([material.emissive.getHex(), material.emissiveMap]).toEqual([0, null])
})

test('of two translucent pools in one mesh both show, and the material stays as it was', async () => {
  const stage = await createStage(flatView)
  const material = new THREE.MeshBasicMaterial({ map: stockTexture(rust) })
  const root = new THREE.InstancedMesh(new THREE.PlaneGeometry(2, 2), material, 2)
  root.setMatrixAt(0, new THREE.Matrix4().setPosition(0, 0, 1))
  const alphaAt = async (opacity) =>
    centreOf(await stage.shoot(<Level root={root} options={{ opacity }} />))[3]
  expect(await alphaAt(undefined)).toBe(255)
  expect(await alphaAt(0.5)).toBeCloseTo(0.75 * 255, -0.7)
  expect(material).toMatchObject({ opacity: 1, transparent: false, depthWrite: true })
  expect(await alphaAt(undefined)).toBe(255)
})

test('an option that a liquid lacks is reported once', async () => {
  const [stage, onError] = [await createStage(), vi.fn()]
  const root = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshBasicMaterial())
  for (let i = 0; i < 2; i++) await stage.shoot(<Level root={root} options={{ color: 'red', onError }} />)
  expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
    expect.stringMatching(/color is no option/),
  ])
})

test('a skinned mesh is aligned to where its bones put it', async () => {
  const stage = await createStage(flatView)
  const [geometry, bone] = [new THREE.PlaneGeometry(2, 2), new THREE.Bone()]
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Uint16Array(16), 4))
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4))
  const material = new THREE.MeshBasicMaterial({ map: stockTexture(plaid()) })
  const [skinned, plain] = [new THREE.SkinnedMesh(geometry, material), new THREE.Mesh(geometry, material)]
  skinned.add(bone).bind(new THREE.Skeleton([bone]))
  for (const moved of [bone, plain]) moved.translateX(0.5).rotateZ(0.4)
  const show = (root) => stage.shoot(<Level root={root} options={{ align: 'world', time: 1 }} />)
  expectAlike(await show(skinned), await show(plain))
})
