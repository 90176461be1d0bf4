// A `BundleGroup` records its draws once, and calls no hook as it plays them again. WebGPU reports a texture that
// was freed in between on the console, which fails any test.
import { ClothFlag, QuakeWater, WavingFlag, WavingFlags } from 'sinekit'
import { BundleGroup, Group } from 'three/webgpu'
import { expect, test } from 'vitest'
import { box, pngUrl, svgUrl } from '../support/files'
import { hiddenFlagCount } from '../support/internals'
import { noise, plaid, quarters, stockTexture } from '../support/pictures'
import { expectAlike } from '../support/pixels'
import { createStage } from '../support/stage'

const [svg, png, other] = [svgUrl(box), await pngUrl(plaid()), quarters()]
const own = stockTexture(plaid())
const row = (count) =>
  Array.from({ length: count }, (_, i) => ({
    map: i ? noise(4, 4, i) : png,
    position: [(i % 4) * 2 - 1, -1.5 - Math.floor(i / 4), 0],
  }))
const rows = [row(2), row(9)]

const subjects = {
  'an SVG flag': (step) => <WavingFlag map={step ? other : svg} pin="left" wind={0.6} />,
  'a list on poles': (step) => <WavingFlags flags={rows[step]} width={1.5} pole wind={0.6} />,
  cloth: (step) => <ClothFlag map={svg} paused segments={step ? 12 : 8} />,
  water: (step) => <QuakeWater mode={step ? 'quake' : 'xy'} />,
  'water in a given material': (step) => (
    <QuakeWater mode={step ? 'quake' : 'xy'}>
      <meshBasicMaterial map={own} />
    </QuakeWater>
  ),
}

test.each(Object.entries(subjects))('%s looks in a bundle as it does outside', async (_, create) => {
  const sides = []
  for (const group of [new BundleGroup(), new Group()]) sides.push({ group, stage: await createStage() })
  let seconds = 0
  async function compare(step, [x, z]) {
    seconds += 0.1
    const images = []
    for (const { group, stage } of sides) {
      stage.state.camera.position.set(x, 0, z)
      await stage.render(<primitive object={group}>{create(step)}</primitive>)
      const list = stage.scene.getObjectByProperty('isInstancedMesh', true)
      if (list) await stage.until(() => expect(hiddenFlagCount(list)).toBe(0))
      images.push(stage.frame(seconds))
    }
    expectAlike(...images)
  }
  await compare(0, [0, 7])
  await compare(0, [0, 1.5])
  await compare(0, [1.5, 2])

  // While nothing changes but time, it is not recorded again.
  const [{ group: bundle, stage }] = sides
  const { version } = bundle
  for (let i = 0; i < 3; i++) await compare(0, [1.5, 2])
  expect(bundle.version).toBe(version)
  await compare(1, [0, 4])
  await stage.gl.backend.device?.queue.onSubmittedWorkDone()
})
