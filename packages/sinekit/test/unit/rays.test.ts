import fc from 'fast-check'
import { ClothFlagMesh, FlagpoleGroup, WavingFlagMesh } from 'sinekit/core'
import {
  BoxGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Raycaster,
  RingGeometry,
  Vector3,
} from 'three'
import { expect, test } from 'vitest'
import { spyOnPoints } from '../support/internals'
import { stubRenderer } from '../support/stubRenderer'

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const anyPoint = fc.tuple(between(-1, 1), between(-1, 1), between(-1, 1)).map((xyz) => new Vector3(...xyz))
const anyFlag = fc.record({
  Class: fc.constantFrom(WavingFlagMesh, WavingFlagMesh, WavingFlagMesh, ClothFlagMesh),
  options: fc.record({
    mode: fc.constantFrom('x', 'diagonal', 'xy'),
    pin: fc.constantFrom('left', 'right', 'top', 'bottom'),
    height: between(Math.log(0.15), Math.log(15)).map(Math.exp),
    amplitude: maybe(between(0, 1)),
    waves: fc.tuple(between(0, 6), between(0, 6)),
    phase: between(0, 1),
    wind: maybe(between(0, 1)),
    furl: maybe(between(0, 1)),
    anchor: fc.constantFrom('center', 'pin'),
    wall: maybe(fc.boolean()),
  }),
  geometry: maybe(
    fc.constantFrom(
      new RingGeometry(0.3, 1, 30, 6),
      new BoxGeometry(2, 0.1, 1, 12, 1, 9),
      new PlaneGeometry(2, 1, 20, 9).toNonIndexed(),
    ),
  ),
  scale: fc.constantFrom([1, 1, 1], [3, 1, 0.5], [-1, 2, 1]),
  hoist: maybe(between(0, 1)),
})

/** A stock mesh with every vertex where the flag draws it. */
function twinOf(flag) {
  const geometry = flag.geometry.clone()
  const { position } = geometry.attributes
  for (let i = 0; i < position.count; i++) position.setXYZ(i, ...flag.getVertexPosition(i, new Vector3()))
  geometry.computeBoundingSphere()
  return Object.assign(new Mesh(geometry, new MeshBasicMaterial({ side: DoubleSide })), {
    matrixWorld: flag.matrixWorld,
  })
}

test('a ray has the hits that it would have with every vertex posed', () => {
  let hitCount = 0
  fc.assert(
    fc.property(
      anyFlag,
      fc.array(fc.tuple(fc.nat(), anyPoint), { minLength: 12, maxLength: 12 }),
      (given, rays) => {
        const { Class, options, geometry, scale, hoist } = given
        const flag = Object.assign(
          new Class({ ...options, width: 3, segments: Class === ClothFlagMesh ? 6 : 24, color: 'red' }),
          { geometry },
        )
        flag.scale.set(...scale)
        if (hoist !== undefined) new FlagpoleGroup({ hoist }).halyard.add(flag)
        flag.update({ renderer: stubRenderer(), seconds: 0 })
        flag.updateWorldMatrix(true, false)
        const twin = twinOf(flag)
        for (const [vertex, from] of rays) {
          const target = twin.getVertexPosition(
            vertex % twin.geometry.attributes.position.count,
            new Vector3(),
          )
          target.applyMatrix4(flag.matrixWorld).addScalar(0.01)
          const raycaster = new Raycaster(
            from.clone().addScalar(0.001).setLength(40).add(target),
            from.clone().addScalar(0.001).normalize().negate(),
          )
          const [ours, expected] = [flag, twin].map((mesh) =>
            raycaster.intersectObject(mesh).map(({ faceIndex, point, uv }) => [faceIndex, point, uv]),
          )
          expect(ours).toEqual(expected)
          hitCount += ours.length
        }
      },
    ),
    { seed: 31, numRuns: 150 },
  )
  expect(hitCount).toBeGreaterThan(1000)
})

test('a ray poses a small part of the grid', () => {
  const points = spyOnPoints()
  const hits = new Raycaster(new Vector3(0.1, 0.2, 5), new Vector3(0, 0, -1)).intersectObject(
    new WavingFlagMesh(),
  )
  expect(hits).toHaveLength(1)
  expect(points.mock.calls.length).toBeLessThan((49 * 49) / 10)
  points.mockRestore()
})
