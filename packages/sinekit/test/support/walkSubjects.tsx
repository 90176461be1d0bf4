// What the walks go over. To walk a new option, add its values to a list below.
import { Flagpole, QuakeWater, WavingFlag, WavingFlags, Wind } from 'sinekit'
import { DoubleSide, MeshBasicMaterial, PlaneGeometry } from 'three'
import { stockTexture } from './pictures'

const inBrowser = typeof document !== 'undefined'

// Pictures, materials and geometries go by their names in walkThings.ts.
// Textures are listed twice to come up more often, because only they are redrawn.
const pictures = [
  'texels',
  'tall texels',
  'cut-out texels',
  'translucent texels',
  'Texture',
  'Texture',
  'late Texture',
]
if (inBrowser) pictures.push('canvas', 'CanvasTexture', 'CanvasTexture')
const failing = ['too wide', ...(inBrowser ? ['damaged URL'] : [])]
const map = [...pictures, ...failing]
/** A stock mesh shows these in its own way, or not at all. */
const otherMaps = inBrowser ? ['SVG', 'SVG', 'SVG', 'float Texture', 'render target'] : []
const material = ['basic', 'mapped', 'blended']
const geometry = ['plane', 'disc', 'quad', 'ribbon']
const color = ['teal', '#fc8']

const time = { time: [1.3, 0, 7.1], speed: [0, 1.3, -2], phase: [0.4, 0.75], paused: [true, false] }
const surface = {
  map: [...map, ...otherMaps],
  material: [...material, 'painted'],
  ...{ geometry, color },
  opacity: [0.6, 1],
  toneMapped: [true, false],
  roughness: [0.3],
  metalness: [0.7],
}
const flag = {
  ...time,
  ...surface,
  backMap: surface.map,
  mode: ['x', 'diagonal', 'xy'],
  width: [2, 3, 2.5, 0],
  height: [1, 2.5],
  fit: ['stretch', 'contain', 'cover'],
  background: ['navy'],
  anchor: ['center', 'pin'],
  amplitude: [0, 0.3],
  waves: [1, 2.25, [3, 1]],
  segments: [6, [9, 5]],
  pin: ['none', 'left', 'right', 'top', 'bottom'],
  shading: ['folds', 'flat', 'lit'],
  back: ['mirror', 'readable'],
  wind: [0, 0.4, 1],
  translucency: [0.5],
  furl: [0.3],
  padding: [0, 0.2],
  wall: [true],
  gravity: ['local', 'world'],
}
// `trail` is left out: it has a history by design.
const mount = {
  hoist: [0.5, 1],
  poleColor: ['brown'],
  finial: [false, 'silver'],
  foot: [false],
  direction: [1, -2],
  mount: ['mast', 'crossbar', 'none'],
  gravity: ['local', 'world'],
}
const pole = { ...mount, height: [3, 4] }
const wind = { strength: [0, 0.2, 1], gusts: [0, 1], direction: [1], time: [0.5, 9], paused: [true, false] }

// Each entry has a phase, because one with none keeps the offset that it got on joining the list.
const lists = [
  [{ phase: 0 }],
  [{ phase: 0.2, map: 'tall texels', position: [-1, 0, 0] }, null, { phase: 0, color: 'red', scale: 0.6 }],
  [
    { phase: 0, map: 'Texture', rotation: [0, 0.5, 0], wind: 0.5 },
    { phase: 0.5, map: 'cut-out texels', position: [1, -1, 1], hoist: 0.6, direction: 2 },
  ],
  map.map((map, i) => ({ phase: 0, map, scale: 0.4, position: [(i % 4) - 1.5, (i >> 2) - 1, i / 20] })),
  [{ phase: 0, map: inBrowser ? 'SVG' : 'texels' }],
  // Enough to be drawn by groups.
  Array.from({ length: 70 }, (_, i) => ({
    phase: i / 7,
    scale: 0.2 + (i % 3) / 10,
    position: [(i % 7) - 3, (i % 5) / 2 - 1, -i / 4],
  })),
]
const flags = { ...flag, ...mount, flags: lists, pole: [true, false], resolution: [8, 32] }
const water = {
  ...time,
  ...surface,
  mode: ['x', 'y', 'xy', 'yx', 'quake'],
  liquid: ['water', 'lava'],
  amplitude: [0, 0.25, [0.2, 0.3]],
  waves: [2, [1, 3]],
  edges: ['wrap', 'clamp'],
  width: [2, 3, 2.5, 0],
  height: [1, 3],
  tileSize: [1, 3],
  align: ['uv', 'world'],
  flow: [[0.3, 0.1]],
  flipY: [true, false],
  resolution: [16, 64],
  filter: ['pixel', 'smooth'],
  // Node has no GPU to read a warp back from.
  backend: inBrowser ? ['cpu', 'gpu'] : ['cpu'],
  shading: ['flat', 'lit'],
  relief: [0.5],
  glow: [0.5],
}

/** Walks that chance would seldom take: an SVG and a coarse geometry, seen from each distance. */
function tours(part, start) {
  const steps = [
    ['look', 'far'],
    ['look', 'near'],
    ['lookAway'],
    ['pixelRatio', 3],
    ['look', 'far'],
    ['recolor'],
  ]
  const looks = [{ map: inBrowser ? 'SVG' : 'texels' }, { geometry: 'ribbon', material: 'painted', wind: 1 }]
  const inPart = (options) => Object.entries(options).map(([name, value]) => [`${part}.${name}`, value])
  return looks.map((look) => ({ start: Object.fromEntries(inPart({ ...start, ...look })), steps }))
}

/** Each has `parts` with options of their own. An option in `always` is never left out. */
export const subjects = {
  'a flag': {
    parts: { flag },
    always: ['flag.time'],
    examples: tours('flag', { time: 1.3 }),
    draw: ({ flag }) => <WavingFlag {...flag} />,
  },
  'a flag on a pole in wind': {
    parts: { flag, pole, wind },
    always: ['flag.time'],
    draw: ({ flag, pole, wind }) => (
      <Wind {...wind}>
        <Flagpole position={[-1, -2, 0]} {...pole}>
          <WavingFlag {...flag} />
        </Flagpole>
      </Wind>
    ),
  },
  'a flag in wind': {
    parts: { flag, wind },
    always: ['flag.time'],
    draw: ({ flag, wind }) => (
      <Wind {...wind}>
        <WavingFlag {...flag} />
      </Wind>
    ),
  },
  'many flags': {
    parts: { flags },
    // Node is slow to draw pictures at their default size.
    always: ['flags.time', 'flags.flags', ...(inBrowser ? [] : ['flags.resolution'])],
    examples: tours('flags', { time: 1.3, flags: lists[0] }),
    draw: ({ flags }) => <WavingFlags {...flags} />,
  },
  water: { parts: { water }, always: ['water.time'], draw: ({ water }) => <QuakeWater {...water} /> },
}

/** The mesh that a user would make by hand of the same things. */
function stockMesh({ map, material, geometry, color = 'white', opacity = 1 }) {
  const image = map?.image ?? map
  const texels = image?.getContext?.('2d').getImageData(0, 0, image.width, image.height) ?? image
  const texture = texels?.width <= 16_384 ? (map.isTexture ? map : stockTexture(texels)) : null
  if (material && texture) {
    // An opaque material would ignore the alpha of `map`, so the kit blends it, or else cuts it.
    material.transparent ||= texels.data.some((byte, i) => i % 4 === 3 && byte > 0 && byte < 255)
    Object.assign(material, { map: texture, alphaTest: material.transparent ? 0 : 0.5 })
  }
  const own = { map: texture, color, opacity, transparent: true, side: DoubleSide, toneMapped: false }
  return (
    <mesh geometry={geometry ?? new PlaneGeometry(3, 2)} material={material ?? new MeshBasicMaterial(own)} />
  )
}

const look = { map, material, geometry, color, opacity: [0.6, 1] }
const still = { amplitude: 0, shading: 'flat', time: 1, width: 3, height: 2 }
/** From the others, too few pixels are clear of the picture's seams. */
const views = ['beside', 'near']
const stillWater = {
  views,
  fixed: { ...still, edges: 'clamp', filter: 'smooth' },
  draw: subjects.water.draw,
  stock: ({ water }) => stockMesh(water),
}
const { backend } = water

/** Held still, and always with a look of their own: no stock mesh has the built-in design or liquid. */
export const stillSubjects = {
  'a flag': {
    parts: { flag: look },
    always: ['flag.color'],
    views,
    fixed: still,
    draw: ({ flag }) => <WavingFlag {...flag} />,
    stock: ({ flag }) => stockMesh(flag),
  },
  'many flags': {
    parts: { flags: look },
    always: ['flags.color'],
    views,
    fixed: { ...still, flags: lists[0], resolution: 128 },
    draw: ({ flags }) => <WavingFlags {...flags} />,
    stock: ({ flags }) => stockMesh(flags),
  },
  water: {
    parts: { water: { ...look, map: pictures, backend } },
    always: ['water.map'],
    ...stillWater,
  },
  "water that shows its material's map": {
    parts: { water: { ...look, map: failing, material: ['mapped', 'blended'], backend } },
    always: ['water.material'],
    ...stillWater,
  },
}
