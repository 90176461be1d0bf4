import { useCreateStore } from 'leva'
import type { ReactElement } from 'react'
import { useQuakeWaterControls, useWavingFlagControls, useWindControls } from 'sinekit/leva'
import { Stage } from '../shell/Stage.js'
import './keep.css'
import { KeepScene } from './KeepScene.js'
import { MOAT } from './site.js'
import { Tuning } from './Tuning.js'

const MOAT_SPAN = 2 * MOAT.outer + 1
const WIDE_VIEW = [13, 9.5, 31] as const
/** From here the portal, the keep and the volcano line up. */
const UPRIGHT_VIEW = [29, 12, 20] as const

export function Keep({ paused }: { paused: boolean }): ReactElement {
  const stores = {
    Wind: useCreateStore(),
    Flags: useCreateStore(),
    Moat: useCreateStore(),
    Lava: useCreateStore(),
  }
  const wind = useWindControls({ strength: 0.88, gusts: 0.45, direction: 0.25 }, { store: stores.Wind })
  const flag = useWavingFlagControls(
    { mode: 'diagonal', width: 4.8, amplitude: 0.36, speed: 0.875 },
    { store: stores.Flags, omit: ['pin', 'anchor'] },
  )
  const moat = useQuakeWaterControls(
    {
      width: MOAT_SPAN,
      height: MOAT_SPAN,
      tileSize: 5,
      resolution: 128,
      amplitude: 1 / 32,
      shading: 'lit',
      roughness: 0.45,
    },
    { store: stores.Moat },
  )
  const lava = useQuakeWaterControls(
    { liquid: 'lava', mode: 'quake', flow: [0, 0.15] },
    { store: stores.Lava, omit: ['width', 'height', 'tileSize', 'align'] },
  )
  return (
    <main className="keep">
      <Stage
        label="A keep at sunset, with flags, a moat, a lava channel and a portal. Arrow keys turn the view."
        shadows="percentage"
        dpr={[1, 1.5]}
        camera={{ position: innerWidth < innerHeight ? UPRIGHT_VIEW : WIDE_VIEW, fov: 42, near: 1, far: 600 }}
        resetKeys={[JSON.stringify([flag, moat, lava])]}
      >
        <KeepScene {...{ wind, flag, moat, lava, paused }} />
      </Stage>
      <div className="hero">
        <h1>Cloth and water, from one sine wave</h1>
        <p>A waving flag and a Quake-style liquid for React Three Fiber. Bring any picture.</p>
        <div className="row">
          <a className="button primary" href="#/flag">
            Make a flag
          </a>
          <a className="button" href="#/water">
            Make a pool
          </a>
        </div>
      </div>
      <Tuning stores={stores} />
    </main>
  )
}
