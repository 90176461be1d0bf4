import { useProgress } from '@react-three/drei'
import { _roots, type RootState } from '@react-three/fiber'
import { expect, waitFor } from 'storybook/test'
import { Mesh, type Material, type Object3D } from 'three'

export type EffectMesh = Mesh & { material: Material }

/** Retries `check` until it passes. The limit only ends a failure, so it is far above what a pass takes. */
export const until = <Result>(check: () => Result | Promise<Result>) =>
  waitFor(check, { timeout: 60_000, onTimeout: (error) => error })

/** All that the kit animates has this hook, whether it is a mesh or a texture, or is a map of a level's liquid. */
const isLive = (value: unknown): boolean => !!Object(value).onInvalidate || 'isLiquidMap' in Object(value)

/** The kit's own meshes, and those that wear one of its textures. */
export function effectsIn(scene: Object3D): EffectMesh[] {
  const effects: EffectMesh[] = []
  scene.traverse((object) => {
    if (object instanceof Mesh && [object, ...Object.values(object.material)].some(isLive))
      effects.push(object)
  })
  return effects
}

/** Resolves once the first canvas in `element` holds an effect and has all its pictures. */
export function loadedScene(element: HTMLElement): Promise<RootState> {
  return until(async () => {
    const state = _roots.get(element.querySelector('canvas')!)?.store.getState()
    await expect(state?.scene && effectsIn(state.scene).length, 'effects in the scene').toBeTruthy()
    await expect(useProgress.getState().active, 'pictures are loading').toBe(false)
    return state!
  })
}

/** Sets the clock to `seconds`. Any render priority stops fiber from drawing a frame that nobody reads. */
export function advanceUndrawn(state: RootState, seconds: number): void {
  state.internal.priority++
  state.advance(seconds)
  state.internal.priority--
}
