import { FlagpoleGroup, WavingFlagMesh } from 'sinekit/core'
import { PerspectiveCamera } from 'three'
import { drawSheet } from './sheet'

const strengths = [1, 0.8, 0.5, 0.3, 0.1, 0]
const rows = [
  ...strengths.map((wind) => ({ wind, view: 'front' })),
  ...['above', 'downwind'].flatMap((view) => [0.8, 0.3].map((wind) => ({ wind, view }))),
]
const views = { front: [2.4, 3.6, 9.6], above: [1.6, 13, 2.5], downwind: [11.5, 3.6, 1.5] }

export default async () => {
  const [flag, pole] = [new WavingFlagMesh(), new FlagpoleGroup()]
  pole.halyard.add(flag)
  const sheet = drawSheet(
    { columns: 8, rows: rows.length, width: 200, height: 190 },
    (scene, moment, row) => {
      const { wind, view } = rows[row]
      flag.set({ wind, anchor: 'pin', phase: moment / 8 })
      scene.add(pole)
      const camera = new PerspectiveCamera(28, 200 / 190)
      camera.position.fromArray(views[view])
      camera.lookAt(1.5, 4.1, 0)
      return { camera, caption: moment ? '' : `${view}, wind ${wind}` }
    },
  )
  return { 'wind-sheet.jpg': sheet.toDataURL('image/jpeg', 0.85) }
}
