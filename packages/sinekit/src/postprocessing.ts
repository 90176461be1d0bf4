'use client'

// This comes first because in plain Node 20, three must be loaded before fiber.
export { UnderwaterEffectImpl } from './water/underwater/UnderwaterEffectImpl.js'

export { UnderwaterEffect, type UnderwaterEffectProps } from './react/UnderwaterEffect.js'
export type { UnderwaterOptions } from './water/underwater/underwaterOptions.js'
