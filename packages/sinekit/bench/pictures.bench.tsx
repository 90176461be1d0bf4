import { createRoot, extend } from '@react-three/fiber'
import { Suspense, use, useEffect } from 'react'
import { WavingFlag } from 'sinekit'
import * as THREE from 'three'
import { flagIcons } from '../test/support/flagIcons'

extend(THREE)

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]

async function createPhoto(width, height) {
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d', { willReadFrequently: true })
  for (let i = 0; i < 3000; i++) {
    context.fillStyle = `hsl(${i * 47} 60% ${30 + (i % 40)}%)`
    const side = i === 0 ? width : 400
    context.fillRect((i * 977) % width, (i * 613) % height, side, side)
  }
  return canvas.convertToBlob({ type: 'image/jpeg' })
}

function StockMesh({ loading }) {
  const map = Object.assign(use(loading), { colorSpace: THREE.SRGBColorSpace, anisotropy: 8 })
  return (
    <mesh>
      <planeGeometry args={[3, 2]} />
      <meshBasicMaterial map={map} />
    </mesh>
  )
}

/** Milliseconds until `create`'s element has loaded and for its first frame, and the megabytes of its textures. */
async function measure(create, warmUp) {
  const root = createRoot(document.createElement('canvas'))
  await root.configure({
    frameloop: 'never',
    size: { width: 256, height: 192, top: 0, left: 0 },
    dpr: 1,
    orthographic: true,
    camera: { position: [0, 0, 5], zoom: 38 },
    gl: { antialias: false },
  })
  const { gl, advance } = root.render(null).getState()
  const context = gl.getContext()
  const draw = () => {
    const start = performance.now()
    advance(0)
    const blocked = performance.now() - start
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4))
    return blocked
  }
  const mount = (element) =>
    new Promise((committed) => {
      const Committed = () => useEffect(() => committed(), [])
      root.render(
        <>
          {warmUp}
          <Suspense>
            {element}
            {element && <Committed />}
          </Suspense>
          {!element && <Committed />}
        </>,
      )
    })
  // Shaders are compiled before the clock starts.
  await mount(null)
  draw()

  let bytes = 0
  const allocate = context.texStorage2D.bind(context)
  context.texStorage2D = (target, levels, format, width, height) => {
    bytes += (width * height * 4 * 4) / 3
    allocate(target, levels, format, width, height)
  }
  const start = performance.now()
  await mount(create())
  const loaded = performance.now()
  const blocked = draw()
  const result = {
    blocked,
    total: performance.now() - start,
    frame: performance.now() - loaded,
    megabytes: bytes / 1e6,
  }
  root.unmount()
  await new Promise((resolve) => setTimeout(resolve, 1000))
  return result
}

export default async () => {
  const loader = new THREE.TextureLoader()
  const tiny = URL.createObjectURL(await createPhoto(8, 8))
  const warmUp = await loader.loadAsync(tiny).then((texture) => (
    <Suspense>
      <StockMesh loading={Object.assign(Promise.resolve(texture), { status: 'fulfilled', value: texture })} />
      <WavingFlag segments={1} width={0.1} />
    </Suspense>
  ))

  const photo = await createPhoto(7680, 4320)
  const [stock, flag] = [[], []]
  for (let run = 0; run < 3; run++) {
    stock.push(
      await measure(() => <StockMesh loading={loader.loadAsync(URL.createObjectURL(photo))} />, warmUp),
    )
    flag.push(await measure(() => <WavingFlag map={URL.createObjectURL(photo)} segments={1} />, warmUp))
  }
  const compare = (label, field) => {
    const [ours, theirs] = [flag, stock].map((runs) => median(runs.map((run) => run[field])))
    return [label, ours, theirs, ours / theirs]
  }

  const small = await measure(
    () => flagIcons.slice(0, 20).map((map) => <WavingFlag key={map} map={map} width={1} segments={1} />),
    warmUp,
  )
  return [
    {
      title: 'A 7,680 × 4,320 JPEG',
      columns: ['', 'Flag, ms', 'Stock mesh, ms', 'Ratio'],
      rows: [
        compare('First frame, main thread', 'blocked'),
        compare('First frame, until drawn', 'frame'),
        compare('Loading and first frame', 'total'),
      ],
    },
    {
      title: '20 flags with SVGs, each 38 pixels wide',
      columns: ['Texture MB in all', 'First frame, ms'],
      rows: [[small.megabytes, small.frame]],
    },
  ]
}
