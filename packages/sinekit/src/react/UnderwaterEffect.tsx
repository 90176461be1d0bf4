import { useThree } from '@react-three/fiber'
import { memo, useImperativeHandle, useLayoutEffect, type ReactElement, type Ref } from 'react'
import type { Frame } from '../time/Frame.js'
import { UnderwaterEffectImpl } from '../water/underwater/UnderwaterEffectImpl.js'
import { underwaterSchema, type UnderwaterOptions } from '../water/underwater/underwaterOptions.js'
import { useAnimated } from './useAnimated.js'
import { splitProps, useOptions } from './useOptions.js'

export interface UnderwaterEffectProps extends UnderwaterOptions {
  /** Receives the `UnderwaterEffectImpl`. */
  ref?: Ref<UnderwaterEffectImpl>
}

/** Gives the effect the canvas's frames. Its own `update` belongs to the composer. */
class EffectDriver {
  readonly effect = new UnderwaterEffectImpl()

  update(frame: Frame): boolean {
    return this.effect.advance(frame)
  }

  dispose(): void {
    this.effect.dispose()
  }
}

/** `<Underwater>` as a child of an `<EffectComposer>`. */
export const UnderwaterEffect = /* @__PURE__ */ memo(function UnderwaterEffect({
  ref,
  ...props
}: UnderwaterEffectProps): ReactElement {
  const { effect } = useAnimated(EffectDriver)
  useOptions(effect, splitProps(props, underwaterSchema).options)
  const camera = useThree((state) => state.camera)
  useLayoutEffect(() => {
    effect.mainCamera = camera
  }, [effect, camera])
  useImperativeHandle(ref, () => effect, [effect])
  return <primitive object={effect} />
})
