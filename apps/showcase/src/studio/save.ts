import type { RootState } from '@react-three/fiber'

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // The browser reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function capturePng({ gl, scene, camera }: RootState): Promise<Blob | null> {
  // A WebGL canvas is cleared once it has been shown, so it is drawn again first.
  gl.render(scene, camera)
  return new Promise((resolve) => gl.domElement.toBlob(resolve))
}
