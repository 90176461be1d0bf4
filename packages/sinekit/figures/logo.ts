import svg from '../../../storybook/stories/pictures/logo.svg?raw'

/** The options of a flag with a logo. It is drawn on a canvas first, so that the first frame has it. */
export async function withLogo(background = 'navy') {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
  await image.decode()
  const map = Object.assign(document.createElement('canvas'), { width: 1280, height: 760 })
  map.getContext('2d').drawImage(image, 0, 0, map.width, map.height)
  return { map, background, padding: 0.15 }
}
