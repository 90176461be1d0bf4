// A `BundleGroup` records its draws once, with their counts and textures, and then plays them again for any view.
import { Camera, Vector2, type Object3D } from 'three'
import type { BundleGroup, Renderer } from 'three/webgpu'
import type { DrawHooks, RecordedMesh } from '../materials/RendererAdapter.js'
import type { Frame } from '../time/Frame.js'

const canvasSize = /* @__PURE__ */ new Vector2()
const lastDraws = /* @__PURE__ */ new WeakMap<RecordedMesh, unknown[]>()

const bundleOf = ({ parent }: Object3D): BundleGroup | undefined =>
  !parent ? undefined : 'isBundleGroup' in parent ? (parent as BundleGroup) : bundleOf(parent)

/** A copy, so that a camera that moves later in the frame changes nothing of what is recorded. */
function getView({ renderer, camera }: Frame, last: DrawHooks['fixedView']): DrawHooks['fixedView'] {
  const { height } = (renderer as Renderer).getDrawingBufferSize(canvasSize)
  if (!camera) return { cameras: [], height }
  const copy = last?.cameras[0] ?? new Camera()
  camera.updateWorldMatrix(true, false)
  copy.matrixWorldInverse.copy(camera.matrixWorldInverse)
  copy.projectionMatrix.copy(camera.projectionMatrix)
  return { cameras: [copy], height }
}

/** Has the bundle around a mesh recorded again, if the mesh would now draw anything else than it did. */
export function followBundle(mesh: RecordedMesh, frame: Frame): void {
  const { drawHooks } = mesh
  const bundle = bundleOf(mesh)
  if (drawHooks) drawHooks.fixedView = bundle && getView(frame, drawHooks.fixedView)
  if (!bundle) return

  const draw: unknown[] = []
  function describeDraw(): void {
    const { geometry, count } = mesh
    draw.push(geometry, geometry.drawRange.start, count, ...mesh.getBoundTextures(frame.renderer))
    for (const material of [mesh.material].flat()) draw.push(material, material.version, material.transparent)
  }
  mesh.updateWorldMatrix(true, false)
  if (drawHooks) drawHooks.repeatDraw(frame.renderer, describeDraw)
  else describeDraw()

  const last = lastDraws.get(mesh)
  if (last?.length !== draw.length || draw.some((part, i) => part !== last[i])) bundle.needsUpdate = true
  lastDraws.set(mesh, draw)
}
