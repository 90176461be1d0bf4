export type { WavingFlagProps } from './flagBinding.js'
export { Flagpole, type FlagpoleProps } from './Flagpole.js'
export type { QuakeWaterProps } from './waterBinding.js'
export { Wind, type WindProps } from './Wind.js'
