export type PictureName = 'crest' | 'swallowtail' | 'banner' | 'pond' | 'mosaic'

export const pictureFile = (name: PictureName): string => `${name}.svg`

export const pictureUrl = (name: PictureName): string =>
  `${import.meta.env.BASE_URL}pictures/${pictureFile(name)}`
