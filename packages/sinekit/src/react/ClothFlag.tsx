import { useStore, useThree } from '@react-three/fiber'
import { memo, useLayoutEffect, useMemo, type NamedExoticComponent, type ReactNode } from 'react'
import { Object3D, type Intersection, type Raycaster } from 'three'
import type { PointerHit } from '../flag/simulation/ClothPointer.js'
import type { ClothFlagMesh } from '../flag/simulation/ClothFlagMesh.js'
import type { ClothFlagOptions } from '../flag/simulation/clothOptions.js'
import type { MeshProps } from './meshProps.js'
import { withPreload, type WithPreload } from './preload.js'
import { useFlag } from './useFlag.js'

export interface ClothFlagProps extends Omit<ClothFlagOptions, 'weather'>, MeshProps<ClothFlagMesh> {}

/** Has the cloth listen and look as fiber does, and holds the default camera controls still while it is dragged. */
function useCanvasPointer(flag: ClothFlagMesh): void {
  const store = useStore()
  const eventSource = useThree((state) => state.events.connected || undefined)
  const eventCamera = useThree((state) => state.camera)
  useLayoutEffect(() => {
    Object.assign(flag, { eventCamera })
  }, [flag, eventCamera])
  useLayoutEffect(() => {
    let heldControls: { enabled?: boolean } | undefined
    Object.assign(flag, {
      eventSource,
      onDragChange(isDragging: boolean) {
        if (heldControls) heldControls.enabled = true
        const controls = store.getState().controls as { enabled?: boolean } | null
        heldControls = isDragging && controls?.enabled ? controls : undefined
        if (heldControls) heldControls.enabled = false
      },
    })
  }, [flag, store, eventSource])
}

/**
 * Takes the cloth's place among fiber's hits, so that an object in front can stop the event. Handlers on the cloth
 * itself would cost a raycast for each move, and would keep clicks from `onPointerMissed`.
 */
class PointerTarget extends Object3D {
  hit: PointerHit | undefined = undefined

  override raycast({ ray }: Raycaster, intersects: Intersection[]): void {
    // A hit counts only while its own event is being dispatched.
    if (!this.hit?.event.eventPhase) return
    const { distance } = this.hit
    intersects.push({ distance, point: ray.at(distance, ray.origin.clone()), object: this })
  }
}

/** It stays out of the scene, so that its events bubble to nothing. */
const attachNowhere = () => (): void => {}

function PointerEvents({ flag }: { flag: ClothFlagMesh }): ReactNode {
  const store = useStore()
  const target = useMemo(() => new PointerTarget(), [])
  useLayoutEffect(() => {
    target.layers.enableAll()
    Object.assign(flag, {
      onPointerHit(hit: PointerHit) {
        const { enabled, connected, handlers } = store.getState().events
        // In a worker, fiber has had the event already.
        if (enabled && connected && handlers && hit.event.eventPhase) Object.assign(target, { hit })
        else hit.accept()
      },
    })
  }, [flag, store, target])
  const accept = (): void => target.hit?.accept()
  return <primitive object={target} attach={attachNowhere} onPointerDown={accept} onPointerMove={accept} />
}

export function createClothFlag(
  FlagClass: new () => ClothFlagMesh,
): WithPreload<NamedExoticComponent<ClothFlagProps>> {
  const Component = memo(function ClothFlag(props: ClothFlagProps) {
    const primitive = useFlag(FlagClass, props)
    useCanvasPointer(primitive.object)
    return (
      <>
        <primitive {...primitive} />
        <PointerEvents flag={primitive.object} />
      </>
    )
  })
  return withPreload(Component)
}
