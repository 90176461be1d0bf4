import type { RootState } from '@react-three/fiber'
import type { Vector3 } from 'three'
import { cameraForLoop } from '../scene/aim.js'
import { poseIn } from '../scene/measure.js'
import { Scene, type Overrides } from '../scene/Scene.js'
import { Backstage } from './Backstage.js'
import type { CreateEncoder } from './encoder.js'
import { gustTimeIn, planLoop, type LoopPlan, type Motion } from './plan.js'
import { bestCut } from './seam.js'
import { sizeOf, type Shot } from './shot.js'

/** How long simulated cloth is watched for two moments that are alike. */
const CLOTH_SECONDS = 14
/** The share of the progress bar that the rehearsal takes. */
const REHEARSAL = 0.1
/** How long the recorder may keep the page from painting and from hearing Cancel. */
const BUSY_MS = 30

export interface Recording {
  createEncoder: CreateEncoder
  signal: AbortSignal
  onProgress: (share: number) => void
}

export interface Loop extends LoopPlan {
  file: Blob
}

function planFor({ subject, settings: { props, cloth, pole, wind } }: Shot): LoopPlan {
  if (cloth) return { seconds: CLOTH_SECONDS }
  const feelsWind = pole || props.pin !== 'none'
  const hasGusts = feelsWind && wind && wind.gusts !== 0 && wind.strength !== 0
  return planLoop({ speed: subject.part.controls.speed.value, ...props, hasGusts } as Motion)
}

function overridesFor({ settings }: Shot, plan: LoopPlan, time: () => number): Overrides {
  if (settings.cloth) return { props: { paused: false, interactive: false }, wind: { time } }
  return {
    props: { paused: false, time, ...(plan.flow && { flow: plan.flow }) },
    wind: { time: () => gustTimeIn(plan, time()) },
  }
}

/** Leaves on the context `share` of `image`, and the rest of what was there. It holds for alpha too. */
function dissolve(context: CanvasRenderingContext2D, image: ImageBitmap, share: number): void {
  context.save()
  Object.assign(context, { globalAlpha: share, globalCompositeOperation: 'destination-out' })
  context.fillRect(0, 0, image.width, image.height)
  context.globalCompositeOperation = 'lighter'
  context.drawImage(image, 0, 0)
  context.restore()
}

/** Plays the scene twice: undrawn, to find where to cut and what to frame, and then for the file. */
export async function recordLoop(
  shot: Shot,
  { createEncoder, signal, onProgress }: Recording,
): Promise<Loop> {
  const { subject, settings, viewpoint } = shot
  const size = sizeOf(settings)
  const plan = planFor(shot)
  const canvas = Object.assign(document.createElement('canvas'), size)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const encoder = await createEncoder(context, settings.backdrop === 'none')
  // The last frame is one step short of the first, so that no frame is shown twice.
  const count = Math.round(plan.seconds * encoder.framesPerSecond)
  const step = plan.seconds / count

  let now = 0
  let restedAt = 0
  const scene = <Scene {...{ subject, settings }} overrides={overridesFor(shot, plan, () => now)} />
  const goTo = async (state: RootState, frame: number, progress: number): Promise<void> => {
    if (performance.now() - restedAt > BUSY_MS) {
      onProgress(progress)
      await new Promise((resolve) => setTimeout(resolve))
      restedAt = performance.now()
    }
    signal.throwIfAborted()
    now = frame * step
    state.advance(now, false)
  }

  const backstage = new Backstage(size)
  try {
    const rehearsal = await backstage.mount(scene)
    const poses: Vector3[][] = []
    for (let frame = 0; frame < count; frame++) {
      await goTo(rehearsal, frame, (REHEARSAL * frame) / count)
      poses.push(poseIn(rehearsal.scene))
    }
    const { start, frames, fade } = settings.cloth
      ? bestCut(poses, encoder.framesPerSecond)
      : { start: 0, frames: count, fade: 0 }
    const points = poses.slice(start, start + frames + fade).flat()
    const camera = cameraForLoop(points, viewpoint, size.width / size.height)

    now = 0
    const take = await backstage.mount(scene)
    for (let frame = 0; frame < start; frame++) await goTo(take, frame, REHEARSAL)
    const opening: ImageBitmap[] = []
    for (let i = 0; i < frames + fade; i++) {
      await goTo(take, start + i, REHEARSAL + ((1 - REHEARSAL) * i) / (frames + fade))
      take.gl.render(take.scene, camera)
      context.clearRect(0, 0, size.width, size.height)
      context.drawImage(take.gl.domElement, 0, 0)
      if (i >= frames) dissolve(context, opening[i - frames], (i - frames + 1) / (fade + 1))
      if (i < fade) opening.push(await createImageBitmap(canvas))
      else await encoder.addFrame((i - fade) * step, step)
    }
    return { ...plan, seconds: frames * step, file: await encoder.finish() }
  } catch (error) {
    await encoder.cancel?.()
    throw error
  } finally {
    backstage.dispose()
  }
}
