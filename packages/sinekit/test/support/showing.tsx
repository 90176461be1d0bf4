import { QuakeWater, WavingFlag } from 'sinekit'
import { expect } from 'vitest'
import { expectQuarters, UPRIGHT } from './pictures'
import { expectSameBytes, extent } from './pixels'
import { createStage, flatView, nextFrames } from './stage'

/** Each draws a 3:2 picture once, still, on 192 × 128 pixels. */
export const effects = {
  flag: (props) => <WavingFlag width={3} amplitude={0} shading="flat" {...props} />,
  water: (props) => <QuakeWater width={3} height={2} tileSize={3} amplitude={0} {...props} />,
  'water on the GPU': (props) => (
    <QuakeWater width={3} height={2} tileSize={3} amplitude={0} backend="gpu" {...props} />
  ),
}

/** What `create` gives must be drawn as the 3:2 picture of four quarters. */
export async function expectShown(Effect, create, tolerance = 1) {
  const stage = await createStage(flatView)
  const map = await create()
  await stage.render(<Effect map={map} />)
  await stage.until((image) => {
    expect(extent(image)).toMatchObject({ width: 192, height: 128 })
    expectQuarters(image, UPRIGHT, tolerance)
    // Of the right aspect: the quarters meet at the centre.
    expectQuarters(image, UPRIGHT, 40, { left: 118, top: 86, width: 20, height: 20 })
  })
  map.remove?.()
}

export async function expectSharp(create) {
  // The flag is 1,920 pixels wide, and the stage shows its centre.
  const stage = await createStage({ orthographic: true, camera: { position: [0, 0, 5], zoom: 640 } })
  await stage.render(effects.flag({ map: await create() }))
  await stage.until((image) => expectQuarters(image, UPRIGHT, 3, { left: 125, top: 93, width: 7, height: 7 }))
}

/** What `create` gives must be reported once, with its `cause`, and drawn as plain cloth or the built-in liquid. */
export async function expectReported(Effect, create, cause) {
  const stage = await createStage({ ...flatView, strict: true })
  const [map, errors] = [await create(), []]
  const effect = () => <Effect map={map} onError={(error) => errors.push(error)} />
  await stage.render(effect())
  await stage.until(() => expect(errors).toHaveLength(1))
  await nextFrames(2)
  const drawn = await stage.shoot(effect())
  expect(errors).toHaveLength(1)
  expect(errors[0].message).toMatch(cause)
  if (typeof map === 'string') expect(errors[0].message).toContain(map)
  expectSameBytes(drawn, await stage.shoot(<Effect color="white" />))
}
