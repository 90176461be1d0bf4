// What real devices refuse, and a software rasteriser lets pass unless it is asked.
import { ClothFlag, Flagpole, QuakeWater, Underwater, WavingFlag, WavingFlags, Wind } from 'sinekit'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { lightings, shadowLights } from '../support/lights'
import { expectQuarters, paint, plaid, quarters, stockTexture } from '../support/pictures'
import { covered, expectAlike, expectUnlike } from '../support/pixels'
import { createStage, flatView, nodeRenderer, oblique, target } from '../support/stage'

const map = plaid()

test('a list with one picture draws it', async () => {
  const stage = await createStage(flatView)
  await stage.render(<WavingFlags flags={[{ map: quarters() }]} width={3} amplitude={0} shading="flat" />)
  await stage.until((image) => expectQuarters(image))
})

test('a list with no picture draws as a single flag does', async () => {
  const stage = await createStage(flatView)
  const props = { color: 'teal', width: 3, time: 0.3, segments: 24 }
  const list = await stage.shoot(<WavingFlags flags={[{ phase: 0 }]} {...props} />)
  expectAlike(list, await stage.shoot(<WavingFlag {...props} />))
})

test('a list draws a geometry with tangents, vertex colours and a second UV set', async () => {
  const stage = await createStage({ camera: oblique })
  const geometry = new THREE.PlaneGeometry(3, 2, 24, 16)
  geometry.computeTangents()
  const { uv } = geometry.attributes
  const colors = Array.from({ length: uv.count }, (_, i) => [uv.getX(i), uv.getY(i), 1]).flat()
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3))
  geometry.setAttribute('uv1', new THREE.BufferAttribute(uv.array.toReversed(), 2))
  const tilted = paint(2, 2, () => [190, 128, 230, 255])
  const material = new THREE.MeshStandardMaterial({
    vertexColors: true,
    normalMap: stockTexture(tilted, { colorSpace: THREE.NoColorSpace }),
    emissive: '#666',
    emissiveMap: stockTexture(map, { channel: 1 }),
  })
  const props = { geometry, material, time: 0.3 }
  const lit = (subject) =>
    stage.shoot(
      <>
        {lightings.directional}
        {subject}
      </>,
    )
  const list = await lit(<WavingFlags flags={[{ phase: 0, color: 'white' }]} {...props} />)
  expectAlike(list, await lit(<WavingFlag {...props} />))
})

const shadowed = { castShadow: true, receiveShadow: true, width: 3 }
const flags = {
  'a flag': <WavingFlag map={map} time={0.3} {...shadowed} />,
  'a flag in wind': <WavingFlag map={map} time={0.3} wind={0.7} shading="lit" {...shadowed} />,
  'a list': <WavingFlags flags={[{ map, phase: 0 }]} time={0.3} wind={0.7} {...shadowed} />,
  cloth: <ClothFlag map={map} paused {...shadowed} />,
}
const water = <QuakeWater map={map} time={0.3} shading="lit" relief={1} rotation-x={1} />

/** Draws `subject` under a light that casts shadows, and waits for its picture. */
async function drawLit(stage, subject) {
  await stage.render(
    <>
      {shadowLights.directional}
      {subject}
    </>,
  )
  await stage.until((image) => expect(covered(image)).toBeGreaterThan(500))
  return stage.frame()
}

/** Returns a function that gives the GLSL compiled since, without comments. */
function recordGlsl() {
  const { mock } = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
  return () => mock.calls.map(([, source]) => source.replace(/\/\/.*|\/\*[^]*?\*\//g, ''))
}

if (target === 'webgpu') {
  // Compatibility mode has its own rules for float and integer textures, and for a copy of the canvas.
  test.each(Object.keys(flags))('%s draws under a light that casts shadows', async (name) => {
    const stage = await createStage({ shadows: 'percentage' })
    expect(covered(await drawLit(stage, flags[name]))).toBeGreaterThan(2000)
  })

  test.each(['cpu', 'gpu'])('water moves on the %s, and <Underwater> warps it', async (backend) => {
    const stage = await createStage()
    const pool = (time) => <QuakeWater key="pool" map={map} backend={backend} time={time} rotation-x={1} />
    const first = await stage.shoot([pool(0)])
    const later = await stage.shoot([pool(2)])
    expectUnlike(first, later)
    const wobbled = await stage.shoot([pool(2), <Underwater key="view" time={1} tintOpacity={0} />])
    expectUnlike(later, wobbled)
    expect(covered(wobbled) / covered(later)).toBeCloseTo(1, 0.5)
  })
} else {
  // ANGLE on Metal rewrites the index buffer for every draw of such a program.
  test('no flag or list has a flat varying', async () => {
    const compiled = recordGlsl()
    const stage = await createStage({ fresh: true, shadows: 'percentage' })
    await drawLit(
      stage,
      <Wind>
        <Flagpole>{flags['a flag in wind']}</Flagpole>
        {flags.cloth}
        <WavingFlag map={map} backMap={quarters()} castShadow />
        <WavingFlags flags={[{ map }, { map: quarters() }, { color: 'red' }]} pole castShadow />
      </Wind>,
    )
    expect(compiled().length).toBeGreaterThanOrEqual(8)
    expect(compiled().flatMap((source) => source.match(/.*\bflat\s.*/g) ?? [])).toEqual([])
  })
}

// WebGPURenderer has no `precision`.
if (!nodeRenderer) {
  /** The default precision of floats at each sine of a vertex shader. SwiftShader's pixels would not tell. */
  function precisionsOfSines(source) {
    // three's own chunks have sines too, in functions that do not shape the cloth.
    const isThrees = (line) => Object.values(THREE.ShaderChunk).some((chunk) => chunk.includes(line.trim()))
    let precision
    return source.split('\n').flatMap((line) => {
      precision = /precision\s+(\w+)\s+float/.exec(line)?.[1] ?? precision
      return /\b(sin|cos|texelFetch)\s*\(|void main/.test(line) && (line.includes('main') || !isThrees(line))
        ? [precision]
        : []
    })
  }

  test.each([...Object.keys(flags), 'water'])('under mediump, %s draws as under highp', async (name) => {
    const subject = flags[name] ?? water
    const high = await drawLit(await createStage({ shadows: 'percentage' }), subject)
    const stage = await createStage({ gl: { precision: 'mediump' }, shadows: 'percentage' })
    expect(stage.gl.capabilities.precision).toBe('mediump')
    const compiled = recordGlsl()
    expectAlike(await drawLit(stage, subject), high)
    if (subject === water) return

    const vertexShaders = compiled().filter((source) => source.includes('gl_Position'))
    expect(vertexShaders.length, 'the flag and its shadow').toBeGreaterThanOrEqual(2)
    for (const source of vertexShaders) expect([...new Set(precisionsOfSines(source))]).toEqual(['highp'])
  })
}
