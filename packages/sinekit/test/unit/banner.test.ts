import fc from 'fast-check'
import { ClothFlagMesh, WavingFlagMesh } from 'sinekit/core'
import { BoxGeometry, BufferAttribute, PlaneGeometry, Raycaster, Triangle, Vector3 } from 'three'
import { describe, expect, test, vi } from 'vitest'
import { stubRenderer } from '../support/stubRenderer'

const frame = { renderer: stubRenderer(), seconds: 0 }
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
const pointAt = (flag, x, y) => flag.getPointAt({ x, y }, new Vector3())
const size = { width: 3, height: 2 }
const kinds = [
  ['a flag', WavingFlagMesh],
  ['cloth', ClothFlagMesh],
]

describe('furl', () => {
  const anyFlag = fc.record({
    pin: fc.constantFrom('none', 'left', 'right', 'top', 'bottom'),
    wind: fc.option(between(0, 1)),
    time: between(0, 2),
  })
  /** The point that lies `away` from the pin, and `along` it. */
  const fromPin = (flag, away, along) =>
    ({
      left: () => pointAt(flag, away, along),
      right: () => pointAt(flag, 1 - away, along),
      bottom: () => pointAt(flag, along, away),
    })[flag.pin]?.() ?? pointAt(flag, along, 1 - away)

  test('leaves what hangs as it was, and winds the rest at its true length, inside the bounds', () => {
    fc.assert(
      fc.property(anyFlag, between(0.05, 1), between(0, 1), (options, furl, along) => {
        const [whole, furled] = [undefined, furl].map(
          (furl) => new WavingFlagMesh({ ...size, ...options, furl }),
        )
        const start = fromPin(whole, 1 - furl, along)
        expect(
          fromPin(furled, 0.9 * (1 - furl), along).distanceTo(fromPin(whole, 0.9 * (1 - furl), along)),
        ).toBeLessThan(1e-9)

        const roll = Array.from({ length: 201 }, (_, i) =>
          fromPin(furled, 1 - furl + (furl * i) / 200, along),
        )
        const length = roll.slice(1).reduce((sum, point, i) => sum + point.distanceTo(roll[i]), 0)
        expect(length / furl / (/left|right/.test(options.pin) ? 3 : 2)).toBeCloseTo(1, 1)
        expect(Math.max(...roll.map((point) => point.distanceTo(start)))).toBeLessThan(0.25)
        const { boundingBox, boundingSphere } = furled
        expect(
          roll.every((point) => boundingBox.containsPoint(point) && boundingSphere.containsPoint(point)),
        ).toBe(true)
      }),
      { seed: 1812, numRuns: 60 },
    )
  })

  test.each(kinds)('rays and bounds follow the roll of %s', (_, Flag) => {
    const flag = new Flag({ ...size, pin: 'top', wind: 0, furl: 0.6 })
    flag.update(frame)
    const hitAt = (y) => new Raycaster(new Vector3(0.1, y, 5), new Vector3(0, 0, -1)).intersectObject(flag)[0]
    expect(hitAt(0.6).uv.y).toBeCloseTo(0.8, 1)
    expect(hitAt(0.2).uv.y).toBeLessThan(0.55)
    expect(hitAt(0)).toBeUndefined()
    expect(flag.boundingBox.min.y).toBeGreaterThan(-0.3)
  })
})

test.each([
  ['a flag', () => new WavingFlagMesh({ wind: 0.7, time: 1 })],
  ['cloth', () => new ClothFlagMesh()],
  [
    'a geometry that lies flat',
    () =>
      Object.assign(new WavingFlagMesh({ time: 1 }), {
        geometry: new PlaneGeometry(2, 1, 60, 30).rotateX(-Math.PI / 2),
      }),
  ],
])('getPointAt and getNormalAt give what a ray meets on %s', (_, create) => {
  const flag = create()
  flag.update(frame)
  const uv = { x: 0.35, y: 0.6 }
  const [point, normal] = [flag.getPointAt(uv, new Vector3()), flag.getNormalAt(uv, new Vector3())]
  const [hit] = new Raycaster(
    point.clone().addScaledVector(normal, 0.05),
    normal.clone().negate(),
  ).intersectObject(flag)
  expect(hit.point.distanceTo(point)).toBeLessThan(0.005)
  expect(hit.uv.distanceTo(uv)).toBeLessThan(0.005)
  expect(hit.face.normal.dot(normal)).toBeGreaterThan(0.98)
})

test.each(kinds)('getPointAt stays on %s, however coarse its grid', (_, Flag) => {
  const flag = new Flag({ segments: [4, 3], pin: 'left', wind: 0.7, time: 1 })
  flag.update(frame)
  fc.assert(
    fc.property(between(0.01, 0.99), between(0.01, 0.99), (x, y) => {
      const point = pointAt(flag, x, y)
      const hits = new Raycaster(point.clone().setZ(9), new Vector3(0, 0, -1)).intersectObject(flag)
      expect(Math.min(...hits.map((hit) => hit.uv.distanceTo({ x, y })))).toBeLessThan(1e-4)
    }),
    { seed: 1, numRuns: 40 },
  )
  expect(pointAt(flag, 2, -1)).toEqual(pointAt(flag, 1, 0))
})

describe('a coarse geometry', () => {
  const withGeometry = (geometry, options) => Object.assign(new WavingFlagMesh(options), { geometry })
  function areaOf({ index, attributes }, { start = 0, count = index.count } = {}) {
    let area = 0
    for (let i = start; i < start + count; i += 3)
      area += new Triangle()
        .setFromAttributeAndIndices(attributes.position, index.getX(i), index.getX(i + 1), index.getX(i + 2))
        .getArea()
    return area
  }

  test('is divided, keeps its outline, attributes and groups, and is itself unchanged', () => {
    const box = new BoxGeometry(3, 2, 0.05)
    box.setAttribute(
      'twiceX',
      new BufferAttribute(
        box.attributes.position.array.filter((_, i) => i % 3 === 0).map((x) => 2 * x),
        1,
      ),
    )
    const before = JSON.stringify(box.toNonIndexed())
    const { geometry } = withGeometry(box)
    const { position, twiceX } = geometry.attributes
    expect(position.count).toBeGreaterThan(1000)
    for (let i = 0; i < position.count; i += 7) expect(twiceX.getX(i)).toBeCloseTo(2 * position.getX(i), 5)
    box.groups.forEach((group, i) => {
      expect(geometry.groups[i].materialIndex).toBe(group.materialIndex)
      expect(areaOf(geometry, geometry.groups[i])).toBeCloseTo(areaOf(box, group), 4)
    })
    expect(JSON.parse(JSON.stringify(box.toNonIndexed())).data).toEqual(JSON.parse(before).data)
  })

  test('waves as the default grid does, follows a change, and is freed with its flag', () => {
    const quad = new PlaneGeometry(3, 2)
    const [flag, fine] = [withGeometry(quad, { time: 0.3 }), new WavingFlagMesh({ ...size, time: 0.3 })]
    const depthOf = (mesh) =>
      new Raycaster(new Vector3(0.4, 0.1, 5), new Vector3(0, 0, -1)).intersectObject(mesh)[0].point.z
    expect(Math.abs(depthOf(flag) - depthOf(fine))).toBeLessThan(0.003)
    expect(flag.clone().geometry).toBe(flag.geometry)

    flag.update(frame)
    quad.attributes.uv.setXY(0, 0.5, 0.5).needsUpdate = true
    flag.update(frame)
    expect(flag.geometry.attributes.uv.getX(0)).toBe(0.5)
    const dispose = vi.spyOn(flag.geometry, 'dispose')
    flag.dispose()
    expect(dispose).toHaveBeenCalledOnce()
  })

  test('is left alone where segments is given, as a fine one always is', () => {
    const [quad, fine] = [new PlaneGeometry(), new PlaneGeometry(1, 1, 20, 20)]
    expect(withGeometry(quad, { segments: 1 }).geometry).toBe(quad)
    expect(withGeometry(fine).geometry).toBe(fine)
  })
})
