import { Box3, PerspectiveCamera, Raycaster, Scene, Vector3 } from 'three'
import { FlagpoleGroup, UnderwaterPass, WavingFlagMesh, Weather } from 'sinekit/core'
import { entryValuesOf } from './internals'
import { stubRenderer } from './stubRenderer'

/** A stub that also takes the GPU back end's passes, and draws none. */
export const passRenderer = () => ({
  ...stubRenderer(),
  getContext: () => ({ getParameter: () => 4096, isContextLost: () => false }),
  getRenderTarget: () => null,
  getActiveCubeFace: () => 0,
  getActiveMipmapLevel: () => 0,
  getContextAttributes: () => ({}),
  getCurrentViewport: (target) => target,
  getViewport: (target) => target.set(0, 0, 640, 480),
  getPixelRatio: () => 1,
  getSize: (target) => target.set(64, 48),
  getDrawingBufferSize: (target) => target.set(64, 48),
  getScissorTest: () => false,
  getScissor: (target) => target,
  setScissor() {},
  setScissorTest() {},
  setViewport() {},
  copyFramebufferToTexture() {},
  setRenderTarget() {},
  render() {},
  state: { viewport() {}, activeTexture() {}, useProgram() {} },
  properties: { has: () => true, get: () => ({}) },
  xr: {},
  shadowMap: {},
  info: {},
})

const camera = new PerspectiveCamera()
const checksum = (bytes = []) => bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0)

function describeTexture({ image, flipY, magFilter, colorSpace, isRenderTargetTexture }) {
  const content = checksum(image?.data)
  return { width: image?.width, content, flipY, magFilter, colorSpace, isRenderTargetTexture }
}

function describeMesh(mesh) {
  const { material, geometry, matrixWorld, visible, count } = mesh
  const { color, opacity, toneMapped, roughness, metalness, lights, uniforms = {} } = material
  const values = Object.entries(uniforms).map(([name, { value }]) => [
    name,
    value?.isTexture ? describeTexture(value) : JSON.stringify(value),
  ])
  return {
    ...Object.fromEntries(values),
    ...{ color: color.toArray(), opacity, toneMapped, roughness, metalness, lights, visible, count },
    vertices: geometry.attributes.position.count,
    matrix: matrixWorld.toArray(),
    entries: mesh.flags?.map((_, index) => entryValuesOf(mesh, index).slice(0, 20)),
  }
}

function describeUnderwater({ wobbles, table, encodedTint, tintOpacity }) {
  return { table: wobbles && describeTexture(table), tint: tintOpacity && encodedTint.toArray(), tintOpacity }
}

/** Runs any of the kit's objects in Node, with what it needs to have an effect: a pole and a wind get a flag. */
export function createRig(object) {
  const renderer = passRenderer()
  const scene = new Scene()
  const effects = [object]
  if (object instanceof Weather) {
    effects[0] = new WavingFlagMesh({ weather: object, segments: 4 })
    const pole = new FlagpoleGroup()
    pole.halyard.add(effects[0])
    scene.add(pole)
  } else if (object instanceof FlagpoleGroup) {
    effects.push(new WavingFlagMesh({ segments: 4, time: 0 }))
    object.halyard.add(effects[1])
  }
  if (object.isObject3D) scene.add(object)

  const meshes = () => scene.getObjectsByProperty('isMesh', true)
  let seconds = 0
  return {
    scene,
    /** Does what an app and a renderer do in one frame. Returns whether more frames are wanted. */
    frame(step = 0.25) {
      seconds += step
      const wanted = effects.map((effect) => effect.update({ renderer, seconds })).includes(true)
      scene.updateMatrixWorld()
      for (const mesh of meshes()) mesh.material.onBeforeRender(renderer, scene, camera, mesh.geometry, mesh)
      if (object instanceof UnderwaterPass) object.render(renderer, camera)
      return wanted
    },
    /** All that a renderer would draw from. */
    drawn() {
      if (object instanceof UnderwaterPass) return [describeUnderwater(object.state.uniforms)]
      if (!object.isTexture) return meshes().map(describeMesh)
      object.updateMatrix()
      return [{ ...describeTexture(object), matrix: object.matrix.toArray() }]
    },
    hits: (x = 0.1, y = 0.1) =>
      new Raycaster(new Vector3(x, y, 9), new Vector3(0, 0, -1)).intersectObject(scene),
    bounds: () => new Box3().setFromObject(scene),
  }
}
