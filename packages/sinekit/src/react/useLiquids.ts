import { useStore } from '@react-three/fiber'
import { useContext, useLayoutEffect, type RefObject } from 'react'
import type { Object3D } from 'three'
import type { Liquids, LiquidSelector } from '../water/level/Liquids.js'
import { StillContext } from './contexts.js'
import { useAnimated } from './useAnimated.js'

type Root = Object3D | RefObject<Object3D | null> | null | undefined

const paused =
  (select: LiquidSelector): LiquidSelector =>
  (material) => {
    const answer = select(material)
    return answer && { ...(answer === true ? {} : answer), paused: true }
  }

export function createUseLiquids(
  LiquidsClass: new () => Liquids,
): (root: Root, select: LiquidSelector) => Liquids {
  return function useLiquids(root, select) {
    const { gl, invalidate } = useStore().getState()
    const liquids = useAnimated(LiquidsClass)
    const isStill = useContext(StillContext)
    // On every render, because `select` may read anything, and children may have come or gone.
    useLayoutEffect(() => {
      const object = root && 'current' in root ? root.current : root
      Object.assign(liquids, {
        root: object,
        select: isStill ? paused(select) : select,
        onInvalidate: invalidate,
      }).refresh()
      liquids.prepare(gl)
    })
    return liquids
  }
}
