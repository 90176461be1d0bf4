import type { Box3, Material, Mesh, Object3D, Vector3 } from 'three'
import { isRef, type OptionType } from '../../../options/optionTypes.js'
import type { Liquids } from '../../level/Liquids.js'

/** Something that a camera can be in. */
export type Volume = Liquids | Mesh | Box3
/** Says whether a world position is in a liquid. A mesh means that it is, and gives the tint. */
export type WetTest = (position: Vector3) => boolean | Mesh | null | undefined
/** An empty ref or entry holds nothing. */
type Entry = Volume | WetTest | { readonly current: Volume | null | undefined } | null | undefined | false
/** A `Liquids`, a mesh, a `Box3`, a ref to one, a function of the camera's world position, or a list. */
export type Within = Exclude<Entry, undefined | false> | readonly Entry[]

/** What the eye is in. */
export interface Immersion {
  /** Absent where a function answered `true`. */
  source?: Mesh | Box3
  /** The material of a mesh's surface. */
  material?: Material
  /** How far the top is above the eye. */
  depth: number
}

/** Of two that both hold the eye, the one whose top is nearer counts. */
export const shallower = (a: Immersion | undefined, b: Immersion | undefined): Immersion | undefined =>
  b && (!a || b.depth < a.depth) ? b : a

// By flags, so that `Underwater` alone does not bring the `Liquids` class along.
export const isLiquids = (value: unknown): value is Liquids => (value as Liquids)?.isLiquids === true
export const isBox3 = (value: unknown): value is Box3 => (value as Box3)?.isBox3 === true
export const isMesh = (value: unknown): value is Mesh =>
  (value as Mesh)?.isMesh === true && (value as Object3D).isObject3D

const isEntry = (value: unknown): boolean =>
  typeof value === 'function' || isRef(value) || isLiquids(value) || isMesh(value) || isBox3(value)

export const within: OptionType<Within> = {
  allowed: 'a Liquids, a mesh, a Box3, a ref to one, a function, or a list of those',
  parse(value) {
    const isValid = Array.isArray(value) ? value.every((entry) => !entry || isEntry(entry)) : isEntry(value)
    return isValid ? (value as Within) : undefined
  },
}
