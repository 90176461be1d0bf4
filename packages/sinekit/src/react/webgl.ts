// These come first because in plain Node 20, three must be loaded before fiber.
import { WavingFlagsMesh } from '../flag/many/WavingFlagsMesh.js'
import { WavingFlagMesh } from '../flag/WavingFlagMesh.js'
import { QuakeWaterMesh } from '../water/QuakeWaterMesh.js'
import { QuakeWaterTexture } from '../water/QuakeWaterTexture.js'

import type { ReactElement } from 'react'
import type { QuakeWaterTextureOptions } from '../water/textureOptions.js'
import type { WaterTexture } from '../water/WaterTexture.js'
import { useFlagElement, type WavingFlagProps } from './flagBinding.js'
import { useFlagsElement, type WavingFlagsProps } from './flagsBinding.js'
import { useWaterElement, useWaterTexture, type QuakeWaterProps } from './waterBinding.js'

/** A flag that waves in the vertex shader. */
export function WavingFlag(props: WavingFlagProps): ReactElement {
  return useFlagElement({ Class: WavingFlagMesh, webgpu: false }, props)
}

/** Many flags in one draw call. */
export function WavingFlags(props: WavingFlagsProps): ReactElement {
  return useFlagsElement({ Class: WavingFlagsMesh, webgpu: false }, props)
}

/** A liquid whose texture is warped through integer sine tables. */
export function QuakeWater(props: QuakeWaterProps): ReactElement {
  return useWaterElement({ Class: QuakeWaterMesh, webgpu: false }, props)
}

/** The live liquid as a texture, for any slot of any material. */
export function useQuakeWaterTexture(options: QuakeWaterTextureOptions = {}): WaterTexture {
  return useWaterTexture({ Class: QuakeWaterTexture, webgpu: false }, options)
}
