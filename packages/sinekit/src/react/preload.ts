import { preloadPicture } from '../pictures/pictureCache.js'

export type WithPreload<User> = User & {
  /** Starts to load pictures now, and keeps them. It is the same function as `preloadPicture`. */
  preload: typeof preloadPicture
}

export const withPreload = <User extends object>(user: User): WithPreload<User> =>
  Object.assign(user, { preload: preloadPicture })
