import { UniformPack } from '../../webgl/UniformPack.js'
import type { FlagUniforms } from './FlagUniforms.js'

/** The small fields of `FlagUniforms`, but for the book's two: `uStartAngle` and `uWidthSpan`. */
export const flagUniformPack = /* @__PURE__ */ new UniformPack<FlagUniforms>(
  'uFlagPack',
  ['waveCount', 'outward', 'originUv', 'restSize'],
  // prettier-ignore
  [
    'shapeIndex', 'modeIndex', 'heightSpan', 'baseAmplitude', 'amplitudePerWidth', 'normalStep', 'planeOffset',
    'windLevel', 'windLevelAtFly', 'sag', 'turn', 'floorDepth',
    'frontAspect', 'frontKind', 'frontPremultiplied', 'frontNeedsDecode',
    'backAspect', 'backKind', 'backPremultiplied', 'backNeedsDecode', 'backIndex',
    'fitIndex', 'uvSource', 'hasClothColor', 'shadesFolds', 'translucency', 'keepsMaterialMap',
  ],
)
