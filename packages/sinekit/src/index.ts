'use client'

// These come first because in plain Node 20, three must be loaded before fiber.
import { WavingFlagsMesh } from './flag/many/WavingFlagsMesh.js'
import { ClothFlagMesh } from './flag/simulation/ClothFlagMesh.js'
import { WavingFlagMesh } from './flag/WavingFlagMesh.js'
import { Liquids } from './water/level/Liquids.js'
import { QuakeWaterMesh } from './water/QuakeWaterMesh.js'
import { QuakeWaterTexture } from './water/QuakeWaterTexture.js'
import { UnderwaterPass } from './water/underwater/UnderwaterPass.js'

import { createClothFlag } from './react/ClothFlag.js'
import { createQuakeWater } from './react/QuakeWater.js'
import { createUnderwater } from './react/Underwater.js'
import { createUseLiquids } from './react/useLiquids.js'
import { createUseQuakeWaterTexture } from './react/useQuakeWaterTexture.js'
import { createWavingFlag } from './react/WavingFlag.js'
import { createWavingFlags } from './react/WavingFlags.js'

/** A flag that waves in the vertex shader. */
export const WavingFlag = /* @__PURE__ */ createWavingFlag(WavingFlagMesh)

/** A flag of simulated cloth, which feels its carrier, the pointer and colliders. */
export const ClothFlag = /* @__PURE__ */ createClothFlag(ClothFlagMesh)

/** Many flags in one draw call. */
export const WavingFlags = /* @__PURE__ */ createWavingFlags(WavingFlagsMesh)

/** A liquid whose texture is warped through integer sine tables. */
export const QuakeWater = /* @__PURE__ */ createQuakeWater(QuakeWaterMesh)

/** The live liquid as a texture, for any slot of any material. */
export const useQuakeWaterTexture = /* @__PURE__ */ createUseQuakeWaterTexture(QuakeWaterTexture)

/** Gives the liquid to every mesh under `root` whose material `select` answers with options or `true`. */
export const useLiquids = /* @__PURE__ */ createUseLiquids(Liquids)

/** Wobbles and tints the whole frame while the camera is under the surface. */
export const Underwater = /* @__PURE__ */ createUnderwater(UnderwaterPass)

export * from './react/common.js'
export type { FlagpoleGroup } from './flag/pole/FlagpoleGroup.js'
export type { Weather } from './flag/wind/Weather.js'
export type {
  ClothFlagMesh,
  Liquids,
  QuakeWaterMesh,
  QuakeWaterTexture,
  UnderwaterPass,
  WavingFlagMesh,
  WavingFlagsMesh,
}
export type * from './types.js'
