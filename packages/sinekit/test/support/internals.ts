// Every use that the tests make of the kit's private parts, so that a change to those is mended here alone.
import { Vector3 } from 'three'
import { onTestFinished, vi } from 'vitest'
import { getDrawnPosition } from '../../src/flag/pose/flagVertex'
import { NoCell } from '../../src/flag/many/entries/FlagInstances'
import { Face } from '../../src/flag/look/Face'
import { FlagUniforms } from '../../src/flag/look/FlagUniforms'
import { waveShape } from '../../src/flag/shapes/wave/wave'
import { ClothSimulation } from '../../src/flag/simulation/ClothSimulation'

export { gustAt, gustedStrength } from '../../src/flag/wind/gusts'
export { liquids } from '../../src/water/liquids/createLiquid'
export { waterModes } from '../../src/water/warp/warpOptions'

const uniformsOf = (flag) => flag.getPose?.() ?? flag.state.sync().uniforms

/** Where the flag is in its cycle, in radians. */
export const startAngleOf = (flag) => uniformsOf(flag).startAngle

/** The point at `u`, `v` of the flag's present shape, by the TypeScript reference. */
export const referencePoint = (flag, u, v) =>
  getDrawnPosition(uniformsOf(flag), new Vector3(u - 0.5, v - 0.5, 0), new Vector3())

/** The step in `u` and `v` over which the flag measures its normals. */
export const normalStepOf = (flag) => uniformsOf(flag).normalStep

/** The texture on the front of a flag, or the array texture of many flags. */
export const pictureTextureOf = (flag) => uniformsOf(flag).frontTexture

/** How many of many flags are hidden because their picture has not arrived. */
export function hiddenFlagCount(flags) {
  const cells = Array.from({ length: flags.count }, (_, i) => flags.instances.getCell(i))
  return cells.filter((cell) => cell === NoCell.Waiting).length
}

/** A spy that is called for each point of the book's wave that the CPU works out. */
export const spyOnPoints = () => vi.spyOn(waveShape, 'getPoint')

/** A spy that is called for each step of any simulated cloth. */
export function spyOnClothSteps() {
  const spy = vi.spyOn(ClothSimulation.prototype, 'step')
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** One face of a flag on its own, showing `source` or else `fallback`. */
export function createFace(source, listener, fallback) {
  const face = new Face(new FlagUniforms(), 'front', listener, () => fallback)
  face.slot.setSource(source)
  return Object.assign(face, {
    drawFrame: (context) => (face.update(context), face.sync(context), face.shared.texture),
  })
}

/** What the shader gets for one entry: 16 numbers of placement, and then 4 each of colour, picture and settings. */
export const entryValuesOf = ({ instances }, index) =>
  Array.from({ length: 28 }, (_, field) => instances.get(index, field) + 0)

/** In the middle of a list's draw, the entry of each instance. */
export function drawnEntriesOf(flags, count = flags.count) {
  const { runTexture, runCount, orderTexture } = uniformsOf(flags)
  const entries = []
  for (let run = runCount - 1, end = count; run >= 0; run--) {
    const [first, slot, columns, rows] = runTexture.image.data.subarray(4 * run)
    for (let i = end - 1; i >= first; i--)
      entries.push(orderTexture.image.data[slot + Math.floor((i - first) / (columns * rows))])
    end = first
  }
  return entries.reverse()
}

/** In the middle of a list's draw, what a move of the camera may upload. */
export const runTableBytesOf = (flags) => uniformsOf(flags).runTexture.image.data.byteLength
