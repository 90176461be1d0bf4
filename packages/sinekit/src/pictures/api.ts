// What every entry exports of this folder.
export { setPictureRequestOptions, type PictureRequestOptions } from './loading/requestOptions.js'
export { clearPicture, preloadPicture } from './pictureCache.js'
