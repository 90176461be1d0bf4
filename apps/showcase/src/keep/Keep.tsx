import type { ReactElement } from 'react'
import { Stage } from '../shell/Stage.js'
import './keep.css'
import { KeepScene } from './KeepScene.js'
import { Tuning } from './Tuning.js'
import { useKeepTuning } from './useKeepTuning.js'

const WIDE_VIEW = [13, 9.5, 31] as const
/** From here the portal, the keep and the volcano line up. */
const UPRIGHT_VIEW = [29, 12, 20] as const

export function Keep({ paused }: { paused: boolean }): ReactElement {
  const { scene, stores, reset } = useKeepTuning()
  return (
    <main className="keep">
      <Stage
        label="A keep at sunset, with flags, a moat, a lava channel and a portal. Arrow keys turn the view, and with Shift they pull the big flag."
        shadows="percentage"
        paused={paused}
        maxDpr={1.5}
        camera={{ position: innerWidth < innerHeight ? UPRIGHT_VIEW : WIDE_VIEW, fov: 42, near: 1, far: 600 }}
        resetKeys={[JSON.stringify(scene)]}
      >
        <KeepScene {...scene} paused={paused} />
      </Stage>
      <div className="hero">
        <h1>Cloth and water, from one sine wave</h1>
        <p>
          A waving flag and a Quake-style liquid for React Three Fiber. Bring any picture.
          {scene.cloth.interactive && !scene.cloth.paused && !paused && (
            <>
              {' '}
              Try pulling the big flag<span className="for-keyboard"> with Shift and an arrow key</span>.
            </>
          )}
        </p>
        <div className="row">
          <a className="button primary" href="#/flag">
            Make a flag
          </a>
          <a className="button" href="#/water">
            Make a pool
          </a>
        </div>
      </div>
      <Tuning stores={stores} onReset={reset} />
    </main>
  )
}
