// The pictures, materials and geometries that a walk names. Each walk makes its own, so no cache joins two of them.
import * as THREE from 'three'
import { box, quartersSvg } from './files'
import { BLUE, GREEN, paint, quarters, RED, stockTexture, toCanvas, YELLOW } from './pictures'

/** What a picture can hold. */
export const contents = {
  quarters: () => quarters(48, 32),
  redrawn: () => quarters(48, 32, [YELLOW, BLUE, RED, GREEN]),
  'half cleared': () => paint(48, 32, (x) => (x < 24 ? [0, 0, 0, 0] : GREEN)),
  translucent: () => paint(48, 32, (_, y) => [...(y < 16 ? RED : BLUE).slice(0, 3), 170]),
  resized: () => quarters(16, 32, [BLUE, RED, YELLOW, GREEN]),
}

const canvasTexture = (texels) =>
  Object.assign(new THREE.CanvasTexture(toCanvas(texels)), { colorSpace: THREE.SRGBColorSpace })

/** Its halves are lit beyond white, which bytes cannot hold. */
const floatTexture = () =>
  Object.assign(new THREE.DataTexture(Float32Array.of(2, 0.1, 0.1, 1, 0.1, 0.1, 2, 1), 2, 1), {
    type: THREE.FloatType,
    needsUpdate: true,
  })

function withColors(geometry, color) {
  const colors = Array.from({ length: geometry.attributes.position.count }, (_, i) => [color, i % 2, 1])
  return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3))
}

/** A URL that the test has preloaded. */
export const svgUrl = `data:image/svg+xml,${encodeURIComponent(quartersSvg(box))}`

const makers = {
  texels: contents.quarters,
  'tall texels': contents.resized,
  'cut-out texels': contents['half cleared'],
  'translucent texels': contents.translucent,
  canvas: () => toCanvas(contents.redrawn()),
  Texture: ({ content }) => stockTexture(contents[content]()),
  CanvasTexture: ({ content }) => canvasTexture(contents[content]()),
  'late Texture': ({ content, isLoaded }) =>
    stockTexture(contents[content](), isLoaded ? {} : { image: null, version: 0 }),
  SVG: () => svgUrl,
  'float Texture': floatTexture,
  'render target': (_, host) => host.createRenderTexture(),
  'too wide': () => paint(16_385, 1, () => RED),
  'damaged URL': () => 'data:image/png;base64,AAAA',

  basic: ({ tint }) => new THREE.MeshBasicMaterial({ color: tint, side: THREE.DoubleSide }),
  mapped: ({ tint, content }) =>
    new THREE.MeshBasicMaterial({ color: tint, map: stockTexture(contents[content]()) }),
  blended: ({ tint, content }) =>
    new THREE.MeshBasicMaterial({
      ...{ color: tint, map: stockTexture(contents[content]()) },
      ...{ side: THREE.DoubleSide, transparent: true, opacity: 0.7 },
    }),
  painted: ({ tint }) =>
    new THREE.MeshBasicMaterial({ color: tint, vertexColors: true, side: THREE.DoubleSide }),

  // All are 3 × 2, as the still subjects are, so that `width` and `height` do not scale them.
  plane: () => new THREE.PlaneGeometry(3, 2, 6, 4),
  disc: () => new THREE.RingGeometry(0.2, 1, 12, 3).scale(1.5, 1, 1),
  quad: ({ vertexRed }) => withColors(new THREE.PlaneGeometry(3, 2), vertexRed),
  ribbon: ({ vertexRed }) => withColors(new THREE.PlaneGeometry(3, 2, 40, 1), vertexRed),
}

function redraw(texture, texels) {
  // three cannot resize a texture that is on the GPU.
  if (texture.image && texture.image.width !== texels.width) texture.dispose()
  if (texture.isDataTexture) {
    texture.image = { ...texels, data: new Uint8Array(texels.data) }
  } else {
    Object.assign(texture.image, { width: texels.width, height: texels.height })
    texture.image.getContext('2d').drawImage(toCanvas(texels), 0, 0)
  }
  texture.needsUpdate = true
}

/** Makes each thing when it is first named. `state` is what edits have made of them so far. */
export function createThings(host, state = { content: 'quarters', tint: 'white', vertexRed: 1 }) {
  const made = new Map()
  const get = (name) => made.get(name) ?? made.set(name, makers[name](state, host)).get(name)
  const textures = () => [...made.values()].map((thing) => thing.map ?? thing).filter((t) => t.image)
  const holdsBytes = ({ type, isRenderTargetTexture }) =>
    type === THREE.UnsignedByteType && !isRenderTargetTexture
  const lists = new Map()

  /** From a step's value to the one that an app would pass. */
  function resolve(option, value) {
    if (value === undefined) return undefined
    if (['map', 'backMap', 'material', 'geometry'].includes(option)) return get(value)
    if (option !== 'flags') return value
    const key = JSON.stringify(value)
    const entryOf = (entry) => entry && { ...entry, map: resolve('map', entry.map) }
    return lists.get(key) ?? lists.set(key, value.map(entryOf)).get(key)
  }

  return {
    resolveAll: (options) =>
      Object.fromEntries(Object.entries(options).map(([name, value]) => [name, resolve(name, value)])),
    /** Draws every texture anew, a material's too. */
    redraw(content) {
      state.content = content
      for (const texture of textures().filter(holdsBytes)) redraw(texture, contents[content]())
    },
    tint(color) {
      state.tint = color
      for (const thing of made.values()) if (thing.isMaterial) thing.color.set(color)
    },
    /** Changes each geometry's vertex colours in place. */
    recolor() {
      state.vertexRed = 1 - state.vertexRed
      for (const color of [...made.values()].map((thing) => thing.attributes?.color).filter(Boolean)) {
        for (let i = 0; i < color.count; i++) color.setX(i, state.vertexRed)
        color.needsUpdate = true
      }
    },
    finishLoading() {
      state.isLoaded = true
      if (made.has('late Texture')) redraw(made.get('late Texture'), contents[state.content]())
    },
    /** Things that are as these are now, but have no past. */
    twins: () => createThings(host, { ...state }),
    dispose: () =>
      [...textures(), ...made.values()].forEach((thing) => (thing.renderTarget ?? thing).dispose?.()),
  }
}
