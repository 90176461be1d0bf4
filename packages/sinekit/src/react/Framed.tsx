import { useFrame, useThree } from '@react-three/fiber'
import {
  createContext,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react'
import type { Group, Scene } from 'three'
import { framedSchema, type FramedOptions } from '../framing/framedOptions.js'
import { Framing, type CameraControlsLike } from '../framing/Framing.js'
import { splitProps, useOptions } from './useOptions.js'

export interface FramedProps extends FramedOptions {
  /** What must be in view. Put a floor or a backdrop outside it. */
  children?: ReactNode
}

/** drei's `<View>`s all share the canvas's camera unless they are given one, and each must be aimed on its own. */
function useCameraOfView(): void {
  const { camera, scene, previousRoot, set } = useThree()
  const isShared = (scene as Scene).isScene && camera === previousRoot?.getState().camera
  useLayoutEffect(() => {
    if (isShared) set({ camera: camera.clone() })
  }, [isShared, camera, set])
}

/** The `<Framed>`s inside the nearest one. */
const InnerFramings = /* @__PURE__ */ createContext<Set<Framing> | undefined>(undefined)

/** An inner one takes over, so that a `<PageCanvas>` can hold a floor that is not framed. */
function useInnerFramings(framing: Framing): Set<Framing> {
  const siblings = useContext(InnerFramings)
  useLayoutEffect(() => {
    siblings?.add(framing)
    return () => void siblings?.delete(framing)
  }, [siblings, framing])
  return useState(() => new Set<Framing>())[0]
}

/** Aims the default camera so that its children are whole and large in view, at any aspect. */
export function Framed({ children, ...props }: FramedProps): ReactElement {
  const group = useRef<Group>(null!)
  const [framing] = useState(() => new Framing())
  const { camera, controls, size, invalidate } = useThree()
  useOptions(framing, splitProps(props, framedSchema).options)
  useCameraOfView()
  const inner = useInnerFramings(framing)
  useLayoutEffect(() => framing.reset(), [framing, controls])
  // A `<View>` gives its camera the new aspect only as it draws, so the second frame is the right one.
  useLayoutEffect(() => invalidate(2), [camera, size, invalidate])

  useFrame((state) => {
    if (inner.size > 0) return framing.reset()
    const { object, camera } = (state.controls ?? {}) as Record<string, unknown>
    // A `<View>` inherits the canvas's controls, which move another camera.
    const ownControls =
      (object ?? camera) === state.camera ? (state.controls as CameraControlsLike) : undefined
    framing.update(group.current, state.camera, ownControls)
  })
  return (
    <group ref={group}>
      <InnerFramings value={inner}>{children}</InnerFramings>
    </group>
  )
}
