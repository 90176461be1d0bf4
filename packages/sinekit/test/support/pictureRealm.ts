// Runs in a worker or a frame with a policy of its own. It loads each URL that it is sent, and answers with the
// picture's first texel or with the error.
import { PictureSlot } from '../../src/pictures/PictureSlot'
import { readTexels } from '../../src/pictures/readTexels'
import { TextureSlot } from '../../src/pictures/TextureSlot'

const answer = (message) => (globalThis.parent ?? globalThis).postMessage({ answer: message })
const context = { maxTextureSize: 2048, maxArrayLayers: 256, colorSpace: 'srgb', canvas: new EventTarget() }

addEventListener('message', ({ data: url }) => {
  const onError = (error) => answer(error.message)
  const slot = new PictureSlot({
    onError,
    onChange() {
      if (!slot.picture) return
      const face = new TextureSlot({ onError, onChange() {} })
      face.source = url
      face.update(context, { data: new Uint8Array(4), width: 1, height: 1 })
      answer([...readTexels(slot.picture, 4, 4).data.slice(0, 4)])
    },
  })
  slot.source = url
})
answer('ready')
