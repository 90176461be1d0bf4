// The private parts of three's core that the kit uses. Each renderer's are in its own `internals.ts`.

/** Where an `EventDispatcher` keeps its listeners. */
export const LISTENERS = '_listeners'

/** Where a material keeps the value of an accessor such as `alphaTest` or `clearcoat`. */
export const backingFieldOf = (name: string): string => `_${name}`
