import fc from 'fast-check'
import { Box3, Color, Euler, NoColorSpace, PerspectiveCamera, Texture, Vector2, Vector3 } from 'three'
import {
  FlagpoleGroup,
  QuakeWaterMesh,
  QuakeWaterTexture,
  UnderwaterPass,
  WavingFlagMesh,
  WavingFlagsMesh,
  Weather,
} from 'sinekit/core'

const texels = (width, height, blue) => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4).map((_, i) => [i % 251, (i * 7) % 253, blue, 255][i % 4]),
})

const map = texels(16, 8, 0)
const time = { speed: 1.3, phase: 0.4, time: 7.1, paused: true }
const surface = { color: new Color('teal'), opacity: 0.5, toneMapped: true, roughness: 0.3, metalness: 0.7 }
const flag = {
  ...time,
  ...surface,
  map,
  backMap: texels(8, 8, 255),
  mode: 'xy',
  width: 2,
  height: 1,
  fit: 'cover',
  background: new Color('navy'),
  padding: 0.1,
  wall: true,
  anchor: 'pin',
  amplitude: 0.3,
  waves: [5, 1],
  segments: [7, 5],
  pin: 'top',
  shading: 'lit',
  back: 'readable',
  wind: 0.4,
  translucency: 0.5,
  furl: 0.3,
  gravity: 'world',
  weather: new Weather({ strength: 0.3 }),
}
const mount = {
  hoist: 0.5,
  direction: 1,
  mount: 'crossbar',
  gravity: 'local',
  trail: 3,
  poleColor: new Color('brown'),
  finial: false,
  foot: false,
}
const liquid = {
  ...time,
  map,
  mode: 'y',
  amplitude: [0.2, 0.3],
  waves: [2, 3],
  edges: 'clamp',
  liquid: 'lava',
  flow: [0.3, 0.1],
  flipY: false,
  resolution: 32,
  filter: 'smooth',
  backend: 'gpu',
}

/** Each class, with a good value other than the default for every option but `onError`. `base` keeps it small. */
export const kinds = {
  flag: { Class: WavingFlagMesh, base: { pin: 'left', segments: 4 }, samples: { ...flag, fade: 0.5 } },
  flags: {
    Class: WavingFlagsMesh,
    base: { pin: 'left', segments: 4, resolution: 8, flags: [{}, { position: [0, 1, -1] }] },
    samples: { ...flag, flags: [{ position: [1, 0, 0] }], pole: true, resolution: 16, ...mount },
  },
  water: {
    Class: QuakeWaterMesh,
    base: {},
    samples: {
      ...liquid,
      ...surface,
      width: 2,
      height: 1,
      tileSize: 3,
      align: 'world',
      shading: 'lit',
      relief: 0.5,
      glow: 0.5,
    },
  },
  texture: {
    Class: QuakeWaterTexture,
    base: {},
    samples: {
      ...liquid,
      repeat: new Vector2(2, 3),
      offset: new Vector2(0.5, 0.25),
      colorSpace: NoColorSpace,
    },
  },
  pole: { Class: FlagpoleGroup, base: {}, samples: { height: 9, ...mount } },
  underwater: {
    Class: UnderwaterPass,
    base: { below: 1 },
    samples: {
      ...time,
      within: new Box3(new Vector3(5, 5, 5), new Vector3(6, 6, 6)),
      onChange() {},
      below: -1,
      active: false,
      amplitude: 7,
      tint: new Color('teal'),
      tintOpacity: 0.6,
      camera: new PerspectiveCamera().translateY(2),
    },
  },
  wind: {
    Class: Weather,
    base: {},
    samples: { strength: 0.2, gusts: 1, direction: 1, time: 7.1, paused: true },
  },
}

function throwing() {
  throw new Error('thrown by the test')
}

const awkward = fc.constantFrom(
  ...[NaN, Infinity, -Infinity, 0, -0, -1, 0.5, 1.07, 1e-320, 1e39, Number.MAX_VALUE, -Number.MAX_VALUE],
  ...[Symbol('odd'), 10n, '', '1', '#12', 'rgb(x)', 'constructor', true, false, null, undefined],
  ...[throwing, () => NaN, () => Symbol('odd'), () => Number.MAX_VALUE, () => Object.create(null)],
  () => {
    throw Object.create(null)
  },
  ...[Object.create(null), new Array(2), new Array(3), [Symbol('odd'), 1, 1], [Object.create(null)]],
  ...[new Vector2(NaN, 1), new Vector3(1, 2, 3), new Euler(), new Color(NaN, 0, 0), new Texture()],
  ...[{ data: [], width: -1, height: NaN }, { isColor: true }, { isWeather: true }, { isTexture: true }],
)

const anything = fc.anything({
  maxDepth: 2,
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
})
const single = fc.oneof({ arbitrary: awkward, weight: 3 }, anything, fc.double())
const field = fc.oneof(single, fc.tuple(awkward, awkward, awkward))
const entry = fc.record(
  { map: field, position: field, rotation: field, scale: field, phase: field, color: field },
  { requiredKeys: [] },
)

/** Values that a running app could produce by mistake, for the option called `name`. */
export const arbitraryValue = (name) =>
  name === 'flags'
    ? fc.oneof(single, { arbitrary: fc.array(fc.oneof(entry, single), { maxLength: 4 }), weight: 4 })
    : fc.oneof({ arbitrary: single, weight: 4 }, fc.tuple(awkward, awkward))
