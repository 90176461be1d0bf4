const [UNSIGNED_SHORT, FLOAT, NEAREST, LINEAR_MIPMAP_LINEAR] = [5123, 5126, 9728, 9987]
const HEADER_BYTES = 12

const uint32 = (number) => Buffer.from(Uint32Array.of(number).buffer)
const padded = (bytes, fill) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)])
const chunk = (type, bytes) => Buffer.concat([uint32(bytes.length), Buffer.from(type), bytes])

/** A binary glTF file with a mesh, a material and a PNG for each part. three's exporter needs a browser for pictures. */
export function glb(parts) {
  const bufferViews = []
  const accessors = []
  let binary = Buffer.alloc(0)

  function addView(bytes) {
    bufferViews.push({ buffer: 0, byteOffset: binary.length, byteLength: bytes.length })
    binary = Buffer.concat([binary, padded(bytes, 0)])
    return bufferViews.length - 1
  }

  function addAccessor({ array, count, itemSize }, bounds) {
    accessors.push({
      bufferView: addView(Buffer.from(array.buffer)),
      componentType: array instanceof Float32Array ? FLOAT : UNSIGNED_SHORT,
      type: itemSize === 1 ? 'SCALAR' : `VEC${itemSize}`,
      count,
      ...bounds,
    })
    return accessors.length - 1
  }

  function mesh({ geometry }, material) {
    const { position, normal, uv } = geometry.attributes
    geometry.computeBoundingBox()
    const { min, max } = geometry.boundingBox
    const attributes = {
      POSITION: addAccessor(position, { min: min.toArray(), max: max.toArray() }),
      NORMAL: addAccessor(normal),
      TEXCOORD_0: addAccessor(uv),
    }
    return { primitives: [{ attributes, indices: addAccessor(geometry.index), material }] }
  }

  const gltf = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: parts.map((_, i) => i) }],
    nodes: parts.map(({ name }, i) => ({ name, mesh: i })),
    meshes: parts.map(mesh),
    materials: parts.map(({ name }, index) => ({
      name,
      doubleSided: true,
      pbrMetallicRoughness: { baseColorTexture: { index }, metallicFactor: 0 },
    })),
    samplers: [{ magFilter: NEAREST, minFilter: LINEAR_MIPMAP_LINEAR }],
    textures: parts.map((_, source) => ({ source, sampler: 0 })),
    images: parts.map(({ image }) => ({ bufferView: addView(image), mimeType: 'image/png' })),
    accessors,
    bufferViews,
    buffers: [{ byteLength: binary.length }],
  }
  const json = padded(Buffer.from(JSON.stringify(gltf)), ' ')
  const body = Buffer.concat([chunk('JSON', json), chunk('BIN\0', binary)])
  return Buffer.concat([Buffer.from('glTF'), uint32(2), uint32(HEADER_BYTES + body.length), body])
}
