import type { IUniform, Vector2 } from 'three'

type FieldsOf<State, Value> = {
  [Field in keyof State]: State[Field] extends Value ? Field : never
}[keyof State] &
  string

/** A field such as `startAngle` is `uStartAngle` in GLSL. */
export const uniformNameOf = (field: string): string => `u${field[0].toUpperCase()}${field.slice(1)}`

/**
 * Sends many small uniforms as one array. three sets every uniform of every mesh one by one, and for a simple mesh
 * that is most of its cost.
 */
export class UniformPack<State> {
  /** Declares the array, and gives each field its usual name. */
  readonly glsl: string
  /** Shared, as three uploads a value straight after it has read it. */
  private readonly array: Float32Array

  constructor(
    readonly name: string,
    private readonly pairs: FieldsOf<State, Vector2>[],
    private readonly numbers: FieldsOf<State, number>[],
  ) {
    const length = Math.ceil((2 * pairs.length + numbers.length) / 4)
    this.array = new Float32Array(4 * length)
    const define = (field: string, start: number, size: number): string =>
      `#define ${uniformNameOf(field)} ${name}[${start >> 2}].${'xyzw'.slice(start % 4, (start % 4) + size)}\n`
    this.glsl = [
      `\nuniform vec4 ${name}[${length}];\n`,
      ...pairs.map((field, i) => define(field, 2 * i, 2)),
      ...numbers.map((field, i) => define(field, 2 * pairs.length + i, 1)),
    ].join('')
  }

  createUniform(state: State): IUniform<Float32Array> {
    return new PackUniform(this, state)
  }

  read(state: State): Float32Array {
    const { array, pairs, numbers } = this
    for (let i = 0; i < pairs.length; i++) (state[pairs[i]] as Vector2).toArray(array, 2 * i)
    for (let i = 0; i < numbers.length; i++) array[2 * pairs.length + i] = state[numbers[i]] as number
    return array
  }
}

class PackUniform<State> implements IUniform<Float32Array> {
  constructor(
    private readonly pack: UniformPack<State>,
    private readonly state: State,
  ) {}

  get value(): Float32Array {
    return this.pack.read(this.state)
  }
}
