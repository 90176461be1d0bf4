// Pictures that only the GPU holds, and pictures that one user can show while another cannot.
import { QuakeWater, WavingFlag, WavingFlags } from 'sinekit'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { noise, quarters, stockTexture, toCanvas } from '../support/pictures'
import { agreement, expectAlike, expectColor, quarterColors } from '../support/pixels'
import { createStage, flatView, nodeRenderer, target } from '../support/stage'

const still = { width: 2, height: 2, amplitude: 0, shading: 'flat' }
const effects = {
  flag: (props) => <WavingFlag {...still} {...props} />,
  list: (props) => <WavingFlags flags={[{}]} {...still} {...props} />,
  water: (props) => <QuakeWater {...still} {...props} />,
}
const stock = (map) => (
  <mesh>
    <planeGeometry args={[2, 2]} />
    <meshBasicMaterial ref={(material) => void Object.assign(material ?? {}, { map })} toneMapped={false} />
  </mesh>
)
const texels = quarters(64, 64, [
  [200, 60, 60, 255],
  [60, 200, 60, 255],
  [60, 60, 200, 255],
  [128, 128, 128, 255],
])

function upload({ gl }, texture) {
  gl.initTexture(texture)
  onTestFinished(() => texture.dispose())
  if (!nodeRenderer) return gl.properties.get(texture).__webglTexture
  return gl.backend.get(texture).texture ?? gl.backend.get(texture).textureGPU
}

const sources = {
  async 'a texture whose bitmap was closed'(stage) {
    const map = new THREE.Texture(await createImageBitmap(toCanvas(texels)))
    upload(stage, Object.assign(map, { colorSpace: THREE.SRGBColorSpace, flipY: false, needsUpdate: true }))
    map.image.close()
    return map
  },
}
if (THREE.ExternalTexture) {
  sources['an ExternalTexture'] = (stage) =>
    new THREE.ExternalTexture(upload(stage, stockTexture(texels, { colorSpace: THREE.NoColorSpace })))
}
if (target === 'webgpu') {
  sources['a StorageTexture'] = async ({ gl }) => {
    const { StorageTexture } = await import('three/webgpu')
    const { Fn, instanceIndex, textureStore, uvec2, vec4 } = await import('three/tsl')
    const map = new StorageTexture(64, 64)
    const [x, y] = [instanceIndex.mod(64), instanceIndex.div(64)]
    const color = vec4(x.div(32).toFloat().mul(0.5), y.div(32).toFloat().mul(0.5), 0.25, 1)
    gl.compute(
      Fn(() => void textureStore(map, uvec2(x, y), color).toWriteOnly().toStack())().compute(64 * 64),
    )
    return map
  }
}

describe.each(Object.entries(effects))('%s', (_, Effect) => {
  test.each(Object.keys(sources))('shows %s as a stock mesh does', async (name) => {
    const stage = await createStage(flatView)
    const map = await sources[name](stage)
    const expected = quarterColors(await stage.shoot(stock(map)))
    expect(new Set(expected.map(String)).size).toBe(4)
    await stage.render(<Effect map={map} />)
    await stage.until((image) =>
      quarterColors(image).forEach((color, i) => expectColor(color, expected[i], 2)),
    )
  })

  test('magnifies a tiny picture as a stock mesh does', async () => {
    const stage = await createStage(flatView)
    const tiny = noise(8, 8)
    const expected = await stage.shoot(stock(stockTexture(tiny)))
    // Water tiles, so its border blends with the far side.
    const props = Effect === effects.water ? { filter: 'smooth', edges: 'clamp' } : {}
    expectAlike(await stage.shoot(<Effect map={tiny} {...props} />), expected, { tolerance: 6 })
  })
})

test('a flag keeps a render target that a list has refused', async () => {
  const stage = await createStage(flatView)
  const renderTarget = new THREE.WebGLRenderTarget(16, 16)
  onTestFinished(() => renderTarget.dispose())
  stage.gl.setRenderTarget(renderTarget)
  stage.gl.render(
    Object.assign(new THREE.Scene(), { background: new THREE.Color('teal') }),
    stage.state.camera,
  )
  stage.gl.setRenderTarget(null)
  const onError = vi.fn()
  const flag = <effects.flag key="flag" map={renderTarget.texture} />
  const alone = await stage.shoot([flag])
  await stage.render([
    flag,
    <effects.list key="list" map={renderTarget.texture} position-x={9} onError={onError} />,
  ])
  await stage.until(() => expect(onError).toHaveBeenCalledOnce())
  expect(agreement(stage.frame(), alone)).toBe(1)
})

test('water that the CPU has refused comes back on the GPU, and so does a second', async () => {
  const stage = await createStage(flatView)
  const halves = Uint16Array.from(texels.data, (byte) => THREE.DataUtils.toHalfFloat(byte / 255))
  const map = new THREE.DataTexture(halves, 64, 64, THREE.RGBAFormat, THREE.HalfFloatType)
  map.needsUpdate = true
  const onError = vi.fn()
  const water = (key, props) => <effects.water key={key} map={map} onError={onError} {...props} />
  const expected = await stage.shoot([water('first')])
  const refused = water('first', { backend: 'cpu', 'position-x': 9 })
  expect(agreement(await stage.shoot([refused, water('second')]), expected)).toBe(1)
  await stage.until(() => expect(onError).toHaveBeenCalledOnce())
  expect(agreement(await stage.shoot([water('first', { 'position-x': 0 })]), expected)).toBe(1)
})
