import { ClothFlagMesh, FlagpoleGroup, WavingFlagMesh, WavingFlagsMesh } from 'sinekit/core'
import { DirectionalLight, HemisphereLight, PerspectiveCamera } from 'three'
import { withLogo } from './logo'
import { drawSheet } from './sheet'

/** A JPEG with a cell for each of `subjects`, which are lists of objects. */
function still({ from, at, width = 720, height = 400, captions = [] }, ...subjects) {
  const camera = new PerspectiveCamera(25, width / height)
  camera.position.set(...from)
  camera.lookAt(...at)
  const sheet = drawSheet({ columns: subjects.length, rows: 1, width, height }, (scene, column) => {
    scene.add(...subjects[column])
    return { camera, caption: captions[column] }
  })
  return sheet.toDataURL('image/jpeg', 0.9)
}

export default async () => {
  const logo = await withLogo()
  const flying = { ...logo, wind: 0.85, phase: 0.62 }
  const pole = new FlagpoleGroup({ height: 4.4 })
  pole.halyard.add(new WavingFlagMesh(flying))

  const modes = ['x', 'diagonal', 'xy']
  const satin = { background: '#7d0a26', shading: 'lit', roughness: 0.5, metalness: 0.4 }
  const sun = new DirectionalLight('white', 3)
  sun.position.set(-6, 3, 5)
  const colors = ['crimson', 'gold', 'teal', 'royalblue', 'darkorange']
  const flags = Array.from({ length: 20 }, (_, i) => ({
    color: colors[i % 5],
    position: [2.2 * i, 0, -2.5 * i],
  }))

  return {
    'flag.jpg': still({ from: [-0.6, 0.2, 7.4], at: [-0.15, -0.1, 0] }, [new WavingFlagMesh(flying)]),
    'pole.jpg': still({ from: [0, 2.6, 11.6], at: [1.2, 2.3, 0] }, [pole]),
    'modes.jpg': still(
      { from: [-3.4, 1.8, 7.4], at: [0, 0, 0], width: 300, height: 240, captions: modes },
      ...modes.map((mode) => [new WavingFlagMesh({ mode })]),
    ),
    'cloth.jpg': still({ from: [0, 0, 8], at: [0, 0, 0] }, [
      new ClothFlagMesh({ ...logo, ...satin, width: 5, height: 2.75, fit: 'contain', pin: 'top', wind: 0.2 }),
      new HemisphereLight('white', '#5a6080', 1.7),
      sun,
    ]),
    'many.jpg': still({ from: [-0.5, 1.8, 9.5], at: [3, 1.7, 0] }, [
      new WavingFlagsMesh({ flags, width: 1.8, pole: true, wind: 0.8 }),
    ]),
  }
}
