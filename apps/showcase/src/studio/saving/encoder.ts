/** Makes a file of what is drawn on a canvas, frame by frame. */
export interface Encoder {
  framesPerSecond: number
  /** Both are in seconds. */
  addFrame: (start: number, duration: number) => Promise<void> | void
  finish: () => Promise<Blob>
  cancel?: () => Promise<void>
}

export type CreateEncoder = (context: CanvasRenderingContext2D, isSeeThrough: boolean) => Promise<Encoder>
