// What both entries export as it is.
export * from '../pictures/api.js'
export type { ClothFlagProps } from './ClothFlag.js'
export { Flagpole, type FlagpoleProps } from './Flagpole.js'
export type { QuakeWaterProps } from './QuakeWater.js'
export type { UnderwaterProps } from './Underwater.js'
export type { WavingFlagProps } from './WavingFlag.js'
export type { WavingFlagsProps } from './WavingFlags.js'
export { Wind, type WindProps } from './Wind.js'
