/** `this` is undefined when a user's wrapper calls the hook that it replaced. Our part has already run by then. */
type Hook<Arguments extends unknown[], This> = (this: This | undefined, ...args: Arguments) => void

/**
 * Runs `own` from one of three's hooks, and still leaves the hook to the user. Each assignment makes a new function
 * around the one assigned, so a hook that was read earlier keeps its meaning, and a wrapper may call it.
 */
export function defineHook<Arguments extends unknown[], This>(
  prototype: object,
  name: string,
  own: Hook<Arguments, This>,
): void {
  const assigned = Symbol(name)
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: Record<symbol, unknown>) {
      return this[assigned] ?? own
    },
    set(this: Record<symbol, Hook<Arguments, This>>, hook: unknown) {
      this[assigned] = function (...args) {
        own.apply(this, args)
        if (typeof hook === 'function') hook.apply(this, args)
      }
    },
  })
}
