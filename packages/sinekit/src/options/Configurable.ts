/** An object whose options are also its properties. */
export interface Configurable<Options> {
  /** Replaces all options. Those left out return to their defaults. To change one, assign the property. */
  set(options: Options): void
  /** Called when it needs a frame outside of any animation: an option was assigned, or a picture arrived. */
  onInvalidate?: () => void
}
