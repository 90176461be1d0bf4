import { Canvas as FiberCanvas, type CanvasProps } from '@react-three/fiber'
import { OnStage } from './OnStage.tsx'

export * from '@react-three/fiber'

export function Canvas(props: CanvasProps) {
  return <OnStage Canvas={FiberCanvas} props={props} />
}
