export interface LoadedImage {
  /** A bitmap, or for an SVG an element, which draws sharply at any size. */
  image: ImageBitmap | HTMLImageElement
  width: number
  height: number
  isVector: boolean
  /** What a bitmap was decoded from, where that is at hand. */
  file?: Blob
  exactImage?: HTMLImageElement
}

export function loadedBitmap(image: ImageBitmap, file?: Blob): LoadedImage {
  return { image, width: image.width, height: image.height, isVector: false, file }
}

export function loadedSvg(image: HTMLImageElement): LoadedImage {
  // An SVG that states no size gets this one from CSS.
  return { image, width: image.naturalWidth || 300, height: image.naturalHeight || 150, isVector: true }
}
