'use client'

export { QuakeWater, useQuakeWaterTexture, WavingFlag, WavingFlags } from './react/webgpu.js'
export * from './react/common.js'
export type * from './types.js'

export { flagDisplacement, type FlagDisplacementOptions } from './flag/displacement.tsl.js'
export { WavingFlagNodeMesh, WavingFlagsNodeMesh } from './flag/nodeMeshes.js'
export { Weather } from './flag/Weather.js'
export { QuakeWaterNodeMesh, QuakeWaterNodeTexture } from './water/nodeClasses.js'
