// Each set of options is one table, from a name to its type and its default. An option's comment there is the editor's
// hint and Storybook's description. A table that takes options from another file states its type, because `tsc` would
// otherwise leave their comments out of the declarations.
import { callback, picture, type OptionType } from './optionTypes.js'

export type OptionTable = Record<string, OptionType<unknown, unknown>>

export const withDefault = <Value, Given>(
  type: OptionType<Value, Given>,
  value: NoInfer<Value>,
): OptionType<Value, Given> & { readonly default: Value } => ({ ...type, default: value })

/** What a user may give. */
export type OptionsOf<Table> = {
  [Name in keyof Table]?: Table[Name] extends OptionType<unknown, infer Given> ? Given : never
}

/** What a store holds. An option with no default is `undefined` until it is given. */
export type ValuesOf<Table> = {
  [Name in keyof Table]: Table[Name] extends { default: infer Value }
    ? Value
    : Table[Name] extends OptionType<infer Value, unknown>
      ? Value | undefined
      : never
}

/** Assigning `undefined` or `null` to a property restores its default. */
export type OrDefault<Given> = Given | null | undefined

/** The options of one kind of object. */
export interface OptionSchema<Values> {
  /** The name that errors give it. */
  readonly owner: string
  readonly types: { readonly [Name in keyof Values]: OptionType<Values[Name], unknown> }
  readonly defaults: Readonly<Values>
}

/** @param fixed Values that shared code reads, but that are no options of this owner. */
export function createSchema<Values>(
  owner: string,
  table: OptionTable,
  fixed?: Partial<Values>,
): OptionSchema<Values> {
  const defaults = Object.entries(table).map(([name, option]) => [name, Reflect.get(option, 'default')])
  return { owner, types: table as never, defaults: { ...fixed, ...Object.fromEntries(defaults) } }
}

export const omit = <Table extends OptionTable, Name extends keyof Table>(
  table: Table,
  ...names: Name[]
): Omit<Table, Name> =>
  Object.fromEntries(Object.entries(table).filter(([name]) => !names.includes(name as Name))) as Omit<
    Table,
    Name
  >

/** `Base` with the options of `Own` added, or put in place of those with the same name. */
export type Extended<Base, Own> = Omit<Base, keyof Own> & Own

export const errorOptions = {
  /** Called once for each picture or prop that cannot be used. By default the error is logged. */
  onError: callback<(error: Error) => void>(),
}

export type ErrorOptions = OptionsOf<typeof errorOptions>

export const pictureOptions = {
  /**
   * A URL, `Texture`, image, canvas, `ImageBitmap`, video, or `{ data, width, height }` with RGBA bytes, top
   * row first. It is shown upright; a `Texture` lies as it would in a stock material.
   */
  map: picture,
}
