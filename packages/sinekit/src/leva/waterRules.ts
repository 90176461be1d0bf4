import { TILE } from '../water/liquids/patterns.js'
import type { UnderwaterOptions } from '../water/underwater/underwaterOptions.js'
import { defaultAmplitude } from '../water/warp/warpOptions.js'
import { waterSchema, type QuakeWaterOptions } from '../water/waterOptions.js'
import { idleInTime, idleUnlit, type Findings } from './PanelRules.js'
import type { PictureFacts } from './usePictureFacts.js'

export function waterRules(props: QuakeWaterOptions, picture: PictureFacts | undefined): Findings {
  const { map, mode = waterSchema.defaults.mode, amplitude, waves, edges, align, shading } = props
  const isLit = shading === 'lit'
  return {
    idle: {
      ...idleInTime(props),
      ...idleUnlit(isLit),
      relief: !isLit,
      liquid: Boolean(map),
      // Modes x and y each read one number of a pair, so one slider is enough.
      amplitude: mode === 'y' && Array.isArray(amplitude),
      amplitudeY: mode === 'x' || (mode === 'y' && !Array.isArray(amplitude)),
      waves: mode === 'quake' || (mode === 'x' && Array.isArray(waves)),
      wavesY: mode === 'quake' || mode === 'y' || (mode === 'x' && !Array.isArray(waves)),
      flow: edges === 'clamp',
      tileSize: edges === 'clamp' && align !== 'world',
      flipY: align === 'world',
    },
    inUse: {
      amplitude: defaultAmplitude(mode),
      resolution: picture?.resolution ?? TILE,
      flipY: picture?.flipY,
      toneMapped: isLit,
    },
  }
}

export function underwaterRules(props: UnderwaterOptions): Findings {
  if (props.active !== false) return { idle: idleInTime(props) }
  const others = ['below', 'amplitude', 'tint', 'tintOpacity', 'speed', 'phase', 'time', 'paused']
  return { idle: Object.fromEntries(others.map((input) => [input, true])) }
}
