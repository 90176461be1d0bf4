// Imported first, and listed in `sideEffects`, because an old three/webgpu throws as it loads in Node. A named import
// that an old three lacks would fail sooner still, so the kit has none: `oldThree.test.ts` sees to that.
import { REVISION } from 'three'

const OLDEST_REVISION = 188

const revision = parseInt(REVISION)
if (revision < OLDEST_REVISION) {
  throw new Error(
    `sinekit/webgpu needs three 0.${OLDEST_REVISION}, but found three 0.${revision}. ` +
      "Upgrade three, or import from 'sinekit' and use WebGLRenderer.",
  )
}
