import type { RootState } from '@react-three/fiber'
import type { Notice } from '../NoticeBar.js'
import { copyViewpoint } from '../scene/aim.js'
import { capturePng } from './png.js'
import { recordLoop, type Loop, type Recording } from './record.js'
import type { Shot } from './shot.js'

// The encoders are large, so each loads on first use.
const encoders = { GIF: () => import('./gif.js'), video: () => import('./video.js') }

export type LoopFormat = keyof typeof encoders

function download(file: Blob, { subject }: Shot): string {
  const href = URL.createObjectURL(file)
  const name = `sinekit-${subject.path}.${file.type.split('/')[1]}`
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // The browser reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return name
}

/** Its length and size, and each way in which it differs from the preview. */
function describe({ seconds, flow, file }: Loop, format: LoopFormat, { settings }: Shot): string {
  const isSeeThrough = settings.backdrop === 'none'
  const isFaint = settings.props.opacity !== undefined
  const sentences = [
    `a loop of ${+seconds.toFixed(2)} s, ${+(file.size / 1e6).toPrecision(2)} MB.`,
    flow &&
      `Its flow is [${flow.map((rate) => +rate.toFixed(3)).join(', ')}], so that it ends where it began.`,
    isSeeThrough && format === 'video' && 'Safari plays a see-through WebM as opaque.',
    isSeeThrough &&
      format === 'GIF' &&
      isFaint &&
      'A GIF has no half-clear pixels, so its opacity is a pattern of dots.',
  ]
  return sentences.filter(Boolean).join(' ')
}

export async function saveLoop(
  shot: Shot,
  format: LoopFormat,
  recording: Omit<Recording, 'createEncoder'>,
): Promise<Notice> {
  // The user may turn the view during the recording.
  const viewpoint = copyViewpoint(shot.viewpoint)
  const { createEncoder } = await encoders[format]()
  const loop = await recordLoop({ ...shot, viewpoint }, { ...recording, createEncoder })
  recording.signal.throwIfAborted()
  return { text: `Saved ${download(loop.file, shot)}: ${describe(loop, format, shot)}` }
}

export async function savePng(shot: Shot, view: RootState): Promise<Notice> {
  return { text: `Saved ${download(await capturePng(view, shot), shot)}.` }
}
