// The part of gifenc that the studio uses. The package has no types.
declare module 'gifenc' {
  type Palette = number[][]

  interface FrameOptions {
    palette: Palette
    /** Milliseconds. */
    delay: number
    dispose: number
    transparent: boolean
    transparentIndex: number
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void
    finish(): void
    bytes(): Uint8Array<ArrayBuffer>
  }
}
