'use client'

export { QuakeWater, useQuakeWaterTexture, WavingFlag } from './react/webgl.js'
export * from './react/common.js'
export type * from './types.js'
