import { useThree } from '@react-three/fiber'
import * as webgl from 'sinekit'
import * as webgpu from 'sinekit/webgpu'
import { OnStage } from './OnStage.tsx'
import { nameOf } from './renderers.ts'

export { Flagpole, Framed, Wind } from 'sinekit'

/** It fills the stage. Inside an element with no height of its own, it keeps its usual size. */
export function PageCanvas(props: webgl.PageCanvasProps) {
  return <OnStage Canvas={webgl.PageCanvas} props={{ ...props, style: { ...props.style, height: '100%' } }} />
}

/** The entry that suits this canvas. A canvas never changes its renderer, so the order of hooks holds. */
const useKit = () => (useThree(({ gl }) => nameOf(gl)) === 'webgl' ? webgl : webgpu)

export function WavingFlag(props: webgl.WavingFlagProps) {
  const kit = useKit()
  return <kit.WavingFlag {...props} />
}

export function ClothFlag(props: webgl.ClothFlagProps) {
  const kit = useKit()
  return <kit.ClothFlag {...props} />
}

export function WavingFlags(props: webgl.WavingFlagsProps) {
  const kit = useKit()
  return <kit.WavingFlags {...props} />
}

export function QuakeWater(props: webgl.QuakeWaterProps) {
  const kit = useKit()
  return <kit.QuakeWater {...props} />
}

export function Underwater(props: webgl.UnderwaterProps) {
  const kit = useKit()
  return <kit.Underwater {...props} />
}

export function useQuakeWaterTexture(options?: webgl.QuakeWaterTextureOptions) {
  const kit = useKit()
  return kit.useQuakeWaterTexture(options)
}

export function useLiquids(...args: Parameters<typeof webgl.useLiquids>) {
  const kit = useKit()
  return kit.useLiquids(...args)
}
