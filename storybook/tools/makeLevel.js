// Writes stories/pictures/level.glb: a flooded court around a basin of lava. Run `node storybook/tools/makeLevel.js`.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BoxGeometry, PlaneGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { runnerImport } from 'vite'
import { glb } from './glb.js'
import { png } from './png.js'

const pictures = join(import.meta.dirname, '../stories/pictures')
const liquidSource = join(import.meta.dirname, '../../packages/sinekit/src/water/liquids/createLiquid.ts')
const { createLiquid } = (await runnerImport(liquidSource)).module

/** Lays the picture by position, once in each `size` units, so that it is not stretched. */
function tiled(geometry, size) {
  const { position, normal, uv } = geometry.attributes
  for (let i = 0; i < uv.count; i++) {
    const u = normal.getX(i) ? position.getZ(i) : position.getX(i)
    const v = Math.abs(normal.getY(i)) > 0.5 ? position.getZ(i) : position.getY(i)
    uv.setXY(i, u / size, v / size)
  }
  return geometry
}

const FLOOR = -3
/** Stands on the floor, and reaches up to `top`. The water is at 0. */
const block = (x, z, width, depth, top) =>
  new BoxGeometry(width, top - FLOOR, depth).translate(x, (top + FLOOR) / 2, z)
const sheet = (side, y) => new PlaneGeometry(side, side).rotateX(-Math.PI / 2).translate(0, y, 0)

const stone = [-1, 1].flatMap((side) => [
  block(side * 8.5, 0, 1, 18, 5),
  block(0, side * 8.5, 16, 1, 5),
  block(side * 1.25, 0, 0.5, 3, 0.5),
  block(0, side * 1.25, 2, 0.5, 0.5),
  block(side * 3.5, -3.5, 1, 1, 2),
  block(side * 3.5, 1.5, 1, 1, 1),
])

const liquid = (name, geometry) => ({ name, geometry: tiled(geometry, 2), image: png(createLiquid(name)) })
writeFileSync(
  join(pictures, 'level.glb'),
  glb([
    {
      name: 'stone',
      geometry: tiled(mergeGeometries([...stone, sheet(16, FLOOR)]), 1),
      image: readFileSync(join(pictures, 'stone.png')),
    },
    liquid('water', sheet(16, 0)),
    liquid('lava', sheet(2, 0.35)),
  ]),
)
