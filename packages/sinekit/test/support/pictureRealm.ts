// Runs in a worker or a frame with a policy of its own. It loads each URL that it is sent, and answers with the
// picture's first texel or with the error.
import { PictureSlot } from '../../src/pictures/PictureSlot'
import { readTexels } from '../../src/pictures/readTexels'
import { SharedTexture } from '../../src/pictures/SharedTexture'

// As @react-three/offscreen has it.
globalThis.document ??= {}
globalThis.Image ??= class {}

const answer = (message) => (globalThis.parent ?? globalThis).postMessage({ answer: message })
const context = { maxTextureSize: 2048, maxArrayLayers: 256, colorSpace: 'srgb', canvas: new EventTarget() }

addEventListener('message', ({ data: url }) => {
  const onError = (error) => answer(error.message)
  const slot = new PictureSlot({
    onError,
    onChange() {
      if (!slot.picture) return
      SharedTexture.of(slot.picture, context).update()
      answer([...readTexels(slot.picture, { width: 4, height: 4 }).data.slice(0, 4)])
    },
  })
  slot.setSource(url)
})
answer('ready')
