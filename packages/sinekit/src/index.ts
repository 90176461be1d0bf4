'use client'

export { QuakeWater, useQuakeWaterTexture, WavingFlag, WavingFlags } from './react/webgl.js'
export * from './react/common.js'
export type * from './types.js'
