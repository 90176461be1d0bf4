import { Color, Scene, WebGLRenderer } from 'three'

/** Renders a grid of cells. `compose` fills the scene for one cell, and returns its camera and a caption. */
export function drawSheet({ columns, rows, width, height, background = '#cfe0ee' }, compose) {
  const renderer = new WebGLRenderer({ antialias: true })
  renderer.setSize(width, height)
  renderer.shadowMap.enabled = true
  const sheet = Object.assign(document.createElement('canvas'), {
    width: columns * width,
    height: rows * height,
  })
  const context = sheet.getContext('2d')
  context.font = '13px sans-serif'
  context.fillStyle = '#234'
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const scene = Object.assign(new Scene(), { background: new Color(background) })
      const { camera, caption = '' } = compose(scene, column, row)
      scene.traverse((object) => object.update?.({ renderer, seconds: 0 }))
      renderer.render(scene, camera)
      context.drawImage(renderer.domElement, column * width, row * height)
      context.fillText(caption, column * width + 6, row * height + 15)
    }
  }
  return sheet
}
