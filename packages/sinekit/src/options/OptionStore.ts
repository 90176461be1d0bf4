import type { ErrorOptions, OptionSchema } from './optionTable.js'
import { invalidValueError } from './optionTypes.js'

/** Holds the options of one object. It takes any value at all, and keeps the last good one. */
export class OptionStore<Values extends ErrorOptions> {
  /** Each option as it was given, or else its default. Write through `assign`. */
  readonly values: Values
  private readonly given = new Set<keyof Values>()
  /** The last complaint about each subject, so that a value that stays wrong is reported once. */
  private complaints?: Map<unknown, string>
  private collectedErrors?: Error[]

  constructor(
    readonly schema: OptionSchema<Values>,
    private readonly onChange: (name: keyof Values) => void,
  ) {
    this.values = { ...schema.defaults }
  }

  /** Whether the option was given, even if with its default value. */
  has(name: PropertyKey): boolean {
    return this.given.has(name as keyof Values)
  }

  /** `undefined` and `null` restore the default. */
  assign(name: keyof Values, value: unknown): void {
    const { types, defaults } = this.schema
    if (value === undefined || value === null) {
      this.complaints?.delete(name)
      if (!this.given.delete(name)) return
      this.values[name] = defaults[name]
    } else {
      const type = types[name]
      const parsed = type.parse(value)
      if (parsed === undefined) return this.refuse(name as string, value, type.allowed)
      this.complaints?.delete(name)
      this.given.add(name)
      this.values[name] = parsed
    }
    this.onChange(name)
  }

  /** Assigns every option, so those that `options` leaves out return to their defaults. */
  replace(options: object | null | undefined): void {
    const given: Partial<Record<keyof Values, unknown>> = options ?? {}
    // First, so that it hears about the others.
    this.assign('onError', given.onError)
    for (const name in this.schema.types) if (name !== 'onError') this.assign(name, given[name])
  }

  /** Takes the options that `source` was given. */
  copy(source: OptionStore<Values>): void {
    this.replace(Object.fromEntries([...source.given].map((name) => [name, source.values[name]])))
  }

  /** Reports a value that cannot be used, unless `name` has had no good one since the last report. */
  refuse(name: string, value: unknown, allowed: string): void {
    // The value is left out of the comparison, as a tween that stays past a limit has a new one every frame.
    this.complain(name, invalidValueError(this.schema.owner, name, value, allowed), allowed)
  }

  /** Reports `error`, unless the last one about `subject` had the same `reason`. */
  complain(subject: string, error: Error, reason = error.message): void {
    this.complaints ??= new Map()
    if (this.complaints.get(subject) === reason) return
    this.complaints.set(subject, reason)
    this.report(error)
  }

  /** Runs `action`, and returns the errors that it would have reported. */
  collectErrors(action: () => void): Error[] {
    const errors: Error[] = (this.collectedErrors = [])
    action()
    this.collectedErrors = undefined
    return errors
  }

  report(error: Error): void {
    if (this.collectedErrors) return void this.collectedErrors.push(error)
    const { onError = console.error } = this.values
    try {
      onError(error)
    } catch (thrown) {
      // This may run inside the frame loop or a React commit, and must stop neither.
      console.error(thrown)
    }
  }
}

/** The part of a store that hears of faults. */
export type Reporter = Pick<OptionStore<ErrorOptions>, 'refuse' | 'complain' | 'report'> & {
  schema: { owner: string }
}

/** The part of a store that the code behind an object reads. */
export type OptionSource<Values> = Reporter & { readonly values: Values; has(name: PropertyKey): boolean }

/** How to read an option whose value in use is not simply the one in its store. */
export type OptionReaders<Owner, Values> = { [Name in keyof Values]?: (owner: Owner) => unknown }

/** Makes each option a property of a class whose instances keep their store in `options`. */
export function defineOptionProperties<
  Values extends ErrorOptions,
  Owner extends { options: OptionStore<Values> },
>(prototype: Owner, schema: OptionSchema<Values>, readers: OptionReaders<Owner, Values> = {}): void {
  for (const name in schema.types) {
    const read = readers[name] ?? ((owner: Owner) => owner.options.values[name])
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Owner) {
        return read(this)
      },
      set(this: Owner, value: unknown) {
        // The constructor of a three.js base class assigns its own defaults before the store exists.
        if (!this.options) return
        // maath assigns a number that has arrived on every frame, which must not keep a canvas on demand awake.
        const isAtRest =
          typeof value === 'number' && value === this.options.values[name] && value === read(this)
        if (!isAtRest) this.options.assign(name, value)
      },
    })
  }
}
