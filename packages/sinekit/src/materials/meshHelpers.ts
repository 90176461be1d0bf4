import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute, Object3D } from 'three'
import type { ErrorOptions, OptionStore } from '../options/OptionStore.js'

export type AnyAttribute = BufferAttribute | InterleavedBufferAttribute

export const versionOf = (attribute: AnyAttribute): number =>
  'data' in attribute ? attribute.data.version : attribute.version

/** three's meshes fire this event from `dispose` since 0.188. Earlier ones have no such method. */
export function dispatchDispose(object: Object3D): void {
  object.dispatchEvent({ type: 'dispose' } as never)
}

interface GeometryOwner {
  options?: Pick<OptionStore<ErrorOptions>, 'refuse'>
  onInvalidate?: () => void
}

/**
 * Makes `geometry` an accessor of a mesh class.
 *
 * @param set Gets the user's geometry, or `undefined` for the default one.
 */
export function defineGeometryProperty<Owner extends GeometryOwner>(
  prototype: Owner,
  get: (mesh: Owner) => BufferGeometry,
  set: (mesh: Owner, geometry: BufferGeometry | undefined) => void,
): void {
  Object.defineProperty(prototype, 'geometry', {
    configurable: true,
    get(this: Owner) {
      // Mesh's constructor reads it before there is anything to draw.
      return this.options ? get(this) : { morphAttributes: {} }
    },
    set(this: Owner, value: BufferGeometry | null | undefined) {
      if (!this.options) return
      if (value && !value.isBufferGeometry) return this.options.refuse('geometry', value, 'a BufferGeometry')
      set(this, value || undefined)
      this.onInvalidate?.()
    },
  })
}
