import { isImageElement, isVideoElement } from './imageKinds.js'

const IMAGE_EVENTS = ['load', 'error']
const VIDEO_EVENTS = ['loadeddata', 'seeked', 'resize', 'play', 'error']
const HAVE_CURRENT_DATA = 2

interface ElementListener {
  onContent(): void
  /** Called for each frame of a video that plays, which may be far fewer than the display's. */
  onVideoFrame(): void
}

/** Listens to an `<img>` or a `<video>`, until the result is called. Anything else sends no events. */
export function watchElement(
  element: unknown,
  { onContent, onVideoFrame }: ElementListener,
): (() => void) | undefined {
  if (!isImageElement(element) && !isVideoElement(element)) return undefined
  const events = isVideoElement(element) ? VIDEO_EVENTS : IMAGE_EVENTS
  let isWatching = true

  function awaitFrame(video: HTMLVideoElement): void {
    const onFrame = (): void => {
      if (!isWatching) return
      onVideoFrame()
      awaitFrame(video)
    }
    // As in three's VideoTexture, Firefox before 132 gets every frame of the display.
    if (video.requestVideoFrameCallback) video.requestVideoFrameCallback(onFrame)
    else requestAnimationFrame(onFrame)
  }

  for (const type of events) element.addEventListener(type, onContent)
  if (isVideoElement(element)) awaitFrame(element)
  return () => {
    isWatching = false
    for (const type of events) element.removeEventListener(type, onContent)
  }
}

/** False for an element that is still loading or seeking. Throws for a video that never will be ready. */
export function hasLoaded(image: unknown): boolean {
  if (isImageElement(image)) return image.complete
  if (!isVideoElement(image)) return true
  if (image.error) throw new Error(`the video cannot be played (${image.error.message})`)
  return image.readyState >= HAVE_CURRENT_DATA && !image.seeking
}
