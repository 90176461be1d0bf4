'use client'

import './webgpu/requireThree.js'

// These come next because in plain Node 20, three must be loaded before fiber.
import { WavingFlagsNodeMesh } from './flag/many/WavingFlags.tsl.js'
import { ClothFlagNodeMesh } from './flag/simulation/ClothFlagNodeMesh.js'
import { WavingFlagNodeMesh } from './flag/WavingFlag.tsl.js'
import { NodeLiquids, QuakeWaterNodeMesh } from './water/QuakeWater.tsl.js'
import { QuakeWaterNodeTexture } from './water/QuakeWaterNodeTexture.js'
import { UnderwaterNodePass } from './water/underwater/UnderwaterNodePass.js'

import { createClothFlag } from './react/ClothFlag.js'
import { createQuakeWater } from './react/QuakeWater.js'
import { createUnderwater } from './react/Underwater.js'
import { createUseLiquids } from './react/useLiquids.js'
import { createUseQuakeWaterTexture } from './react/useQuakeWaterTexture.js'
import { createWavingFlag } from './react/WavingFlag.js'
import { createWavingFlags } from './react/WavingFlags.js'

/** A flag that waves in the vertex shader. */
export const WavingFlag = /* @__PURE__ */ createWavingFlag(WavingFlagNodeMesh)

/** A flag of simulated cloth, which feels its carrier, the pointer and colliders. */
export const ClothFlag = /* @__PURE__ */ createClothFlag(ClothFlagNodeMesh)

/** Many flags in one draw call. */
export const WavingFlags = /* @__PURE__ */ createWavingFlags(WavingFlagsNodeMesh)

/** A liquid whose texture is warped through integer sine tables. */
export const QuakeWater = /* @__PURE__ */ createQuakeWater(QuakeWaterNodeMesh)

/** The live liquid as a texture, for any slot of any material. */
export const useQuakeWaterTexture = /* @__PURE__ */ createUseQuakeWaterTexture(QuakeWaterNodeTexture)

/** Gives the liquid to every mesh under `root` whose material `select` answers with options or `true`. */
export const useLiquids = /* @__PURE__ */ createUseLiquids(NodeLiquids)

/** Wobbles and tints the whole frame while the camera is under the surface. */
export const Underwater = /* @__PURE__ */ createUnderwater(UnderwaterNodePass)

export * from './react/common.js'
export { flagDisplacement, type FlagDisplacementOptions } from './flag/pose/flagDisplacement.tsl.js'
export { FlagpoleGroup } from './flag/pole/FlagpoleGroup.js'
export { Weather } from './flag/wind/Weather.js'
export { underwater, type UnderwaterNode } from './water/underwater/UnderwaterNode.js'
export { ClothFlagNodeMesh, UnderwaterNodePass }
export { NodeLiquids, QuakeWaterNodeMesh, QuakeWaterNodeTexture, WavingFlagNodeMesh, WavingFlagsNodeMesh }
export type { WavingFlagsMesh } from './flag/many/WavingFlagsMesh.js'
export type { ClothFlagMesh } from './flag/simulation/ClothFlagMesh.js'
export type { WavingFlagMesh } from './flag/WavingFlagMesh.js'
export type { Liquids } from './water/level/Liquids.js'
export type { QuakeWaterMesh } from './water/QuakeWaterMesh.js'
export type { QuakeWaterTexture } from './water/QuakeWaterTexture.js'
export type { UnderwaterPass } from './water/underwater/UnderwaterPass.js'
export type * from './types.js'
