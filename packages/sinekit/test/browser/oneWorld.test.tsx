import { createRef } from 'react'
import { WavingFlag, WavingFlags, Wind } from 'sinekit'
import { describe, expect, test } from 'vitest'
import { plaid } from '../support/pictures'
import { agreement } from '../support/pixels'
import { createStage, oblique } from '../support/stage'

const map = plaid()
const flags = [{ phase: 0 }]

describe.each([
  ['a flag', WavingFlag, [{}]],
  [
    'an entry',
    (props) => <WavingFlags flags={flags} resolution={128} {...props} />,
    [{}, { pole: true, mount: 'crossbar' }, { pole: true }],
  ],
])('%s', (_, Flag, riggings) => {
  test('is drawn where the CPU has it, under another up, a tilt and an uneven scale', async () => {
    const stage = await createStage({ camera: oblique })
    const ref = createRef()
    for (const rigging of riggings) {
      for (const pin of rigging.pole ? [undefined] : ['left', 'top', 'bottom']) {
        const place = {
          up: [0.3, 0.8, 0.5],
          rotation: [0.2, 0.3, 0.4],
          scale: [1.6, 0.9, 1],
          position: [0, rigging.pole ? -1.2 : 0, 0],
        }
        const drawn = await stage.shoot(
          <Wind strength={0.5} direction={pin === 'top' ? 1.5 : -0.7} time={2}>
            <Flag
              ref={ref}
              {...{ map, pin, ...place, ...rigging }}
              width={1.1}
              segments={24}
              gravity="world"
              shading="flat"
            />
          </Wind>,
        )
        const snapshot = ref.current.snapshot()
        // A snapshot's masts are lit, so only the cloth is compared.
        for (const child of [...ref.current.children, ...snapshot.children])
          child.visible = child.name.startsWith('flag ')
        const cloth = rigging.pole ? stage.frame() : drawn
        expect(
          agreement(cloth, await stage.shoot(<primitive object={snapshot} />), { tolerance: 30 }),
        ).toBeGreaterThan(0.95)
      }
    }
  })
})
