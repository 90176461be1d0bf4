import { createRef } from 'react'
import { ClothFlag, Flagpole, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { Box3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import {
  agreement,
  covered,
  expectAlike,
  expectColor,
  expectUnlike,
  extent,
  pixelAt,
} from '../support/pixels'
import { behind, createStage, flatView, oblique } from '../support/stage'

const solid = (width, height, color) => ({
  width,
  height,
  data: Uint8Array.from({ length: 4 * width * height }, (_, i) => [...color, 255][i % 4]),
})
const [red, navy] = [
  [255, 0, 0],
  [0, 0, 128],
]
const wide = solid(16, 8, red)
const flat = { amplitude: 0, shading: 'flat', time: 0 }
const one = [{ phase: 0 }]
const kinds = {
  flag: (props) => <WavingFlag {...props} />,
  list: (props) => <WavingFlags flags={one} {...props} />,
}

/** The box around the red pixels. */
const redExtent = ({ data, width }) =>
  extent({ width, data: data.map((byte, i) => (i % 4 === 3 ? 255 * (data[i - 3] > 200) : byte)) })

describe.each(Object.entries(kinds))('a %s', (_, Flag) => {
  test.each([
    ['a side that is left out follows the padded picture', { height: 2 }, [3.5, 2], [3, 1.5]],
    ['a tall picture', { width: 1, map: solid(8, 16, red) }, [1, 1.75], [0.75, 1.5]],
    ['stretch', { width: 2, height: 2 }, [2, 2], [1.5, 1.5]],
    ['contain', { width: 2, height: 2, fit: 'contain' }, [2, 2], [1.5, 0.75]],
    ['cover', { width: 2, height: 2, fit: 'cover' }, [2, 2], [1.5, 1.5]],
  ])('with padding: %s, and the snapshot agrees', async (_, props, cloth, picture) => {
    const stage = await createStage(flatView)
    const ref = createRef()
    await stage.render(<Flag ref={ref} {...flat} map={wide} background="navy" padding={0.125} {...props} />)
    const pixels = ([width, height]) => ({ width: 64 * width, height: 64 * height })
    await stage.until((image) => expect(redExtent(image)).toMatchObject(pixels(picture)))
    const image = stage.frame()
    expect(extent(image)).toMatchObject(pixels(cloth))
    expectColor(pixelAt(image, 128, extent(image).top + 3), navy)

    const baked = await stage.shoot(<primitive object={ref.current.snapshot()} />)
    expect(extent(baked)).toEqual(extent(image))
    // A snapshot has the picture's own few texels, so its edge is soft.
    expectColor(pixelAt(baked, 128, 96), red, 2)
    expectColor(pixelAt(baked, 128, extent(image).top + 1), navy, 2)
  })

  test('whose picture fails is plain cloth, of its background if it has one', async () => {
    const stage = await createStage(flatView)
    const onError = vi.fn()
    const missing = { ...flat, map: 'data:image/png;base64,AAAA', onError }
    await stage.render(<Flag {...missing} />)
    await stage.until((image) => expectColor(pixelAt(image, 100, 70), [255, 255, 255, 255]))
    await stage.until(() => expect(onError).toHaveBeenCalled())
    expectColor(pixelAt(stage.frame(), 100, 70), [255, 255, 255, 255])
    expectColor(pixelAt(await stage.shoot(<Flag {...missing} background="navy" />), 100, 70), navy)
  })

  test.each([
    ['a banner in a wind from the front', { pin: 'top', anchor: 'pin', 'position-y': 1 }],
    ['a flag pinned at its side, half furled', { pin: 'left', furl: 0.3 }],
    ['the book’s wave', {}],
  ])('with a wall, %s stays in front of it, where its snapshot is', async (_, props) => {
    const stage = await createStage({ camera: oblique })
    const ref = createRef()
    const scene = (wall, extra) => (
      <Wind direction={0.6} time={0.4}>
        <Flag ref={ref} width={2} color="red" shading="flat" wall={wall} {...props} />
        {extra}
      </Wind>
    )
    const stone = (
      <mesh position-z={-0.02}>
        <planeGeometry args={[9, 9]} />
        <meshBasicMaterial color="black" />
      </mesh>
    )
    const redPixels = ({ data }) => data.filter((byte, i) => i % 4 === 0 && byte > 200).length
    const alone = await stage.shoot(scene(true))
    const snapshot = ref.current.snapshot()
    expect(redPixels(await stage.shoot(scene(true, stone))) / redPixels(alone)).toBeGreaterThan(0.97)
    expect(redPixels(await stage.shoot(scene(false, stone))) / redPixels(alone)).toBeLessThan(0.9)
    expect(agreement(await stage.shoot(<primitive object={snapshot} />), alone)).toBeGreaterThan(0.97)
    expect(new Box3().setFromObject(snapshot).min.z).toBeGreaterThan(-1e-6)
  })
})

test('padding is the same on the back, through a fade and on cloth', async () => {
  const padded = { width: 2, height: 2, background: 'navy', padding: 0.125, shading: 'flat' }
  const stage = await createStage({ camera: behind })
  const front = await stage.shoot(<WavingFlag {...padded} {...flat} map={wide} />)
  expectAlike(await stage.shoot(<WavingFlag {...padded} {...flat} color="white" backMap={wide} />), front)
  await stage.shoot(<WavingFlag key="fading" {...padded} {...flat} fade={1} map={wide} />)
  await stage.shoot(<WavingFlag key="fading" {...padded} {...flat} fade={1} map={solid(8, 8, red)} />)
  expectAlike(stage.frame(0.5), front)

  const ref = createRef()
  const cloth = await stage.shoot(
    <ClothFlag ref={ref} {...padded} map={solid(256, 256, red)} wind={1} paused />,
  )
  expect(agreement(await stage.shoot(<primitive object={ref.current.snapshot()} />), cloth)).toBeGreaterThan(
    0.9,
  )
  expectUnlike(cloth, await stage.shoot(<ClothFlag {...padded} padding={0} map={wide} wind={1} paused />))
})

describe('a pole', () => {
  const view = {
    orthographic: true,
    camera: { position: [0, 1.2, 5], rotation: [0, 0, 0], zoom: 300 },
    height: 800,
    width: 400,
  }
  const flag = { width: 0.5, height: 1, color: 'black', ...flat }
  const poles = {
    alone: (look) => (
      <Flagpole {...look}>
        <WavingFlag {...flag} />
      </Flagpole>
    ),
    'in a list': (look) => <WavingFlags flags={one} pole {...flag} {...look} />,
  }

  test.each(Object.entries(poles))(
    '%s takes its colours, and may have no finial and no foot',
    async (_, pole) => {
      const stage = await createStage({ ...view, fresh: true })
      const mainChannel = (image, y) => {
        const color = pixelAt(image, 199, y).slice(0, 3)
        return color.findIndex((byte) => byte > 40 && color.filter((other) => other < 5).length === 2)
      }
      const footWidth = ({ data, width }) =>
        covered({ data: data.subarray(4 * width * 757, 4 * width * 758) })
      const painted = await stage.shoot(pole({ poleColor: 'blue', finial: 'lime' }))
      expect([mainChannel(painted, 600), mainChannel(painted, 22), extent(painted).top < 12]).toEqual([
        2,
        1,
        true,
      ])
      expect(footWidth(painted)).toBeGreaterThan(40)

      const { live } = stage
      for (const poleColor of ['red', 'green']) await stage.shoot(pole({ poleColor, finial: 'lime' }))
      const bare = await stage.shoot(pole({ poleColor: 'red', finial: false, foot: false }))
      expect([mainChannel(bare, 600), extent(bare).top]).toEqual([0, 40])
      expect(footWidth(bare)).toBeLessThan(18)
      expect(stage.live).toEqual(live)
    },
  )
})
