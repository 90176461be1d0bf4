import { useStore, useThree } from '@react-three/fiber'
import { memo, useLayoutEffect, type NamedExoticComponent } from 'react'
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

export function createClothFlag(
  FlagClass: new () => ClothFlagMesh,
): WithPreload<NamedExoticComponent<ClothFlagProps>> {
  const Component = memo(function ClothFlag(props: ClothFlagProps) {
    const primitive = useFlag(FlagClass, props)
    useCanvasPointer(primitive.object)
    return <primitive {...primitive} />
  })
  return withPreload(Component)
}
