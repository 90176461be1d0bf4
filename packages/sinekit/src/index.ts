'use client'

export { QuakeWater, useQuakeWaterTexture, WavingFlag } from './react/webgl.js'
export type { WavingFlagProps } from './react/flagBinding.js'
export type { QuakeWaterProps } from './react/waterBinding.js'
export type * from './types.js'
