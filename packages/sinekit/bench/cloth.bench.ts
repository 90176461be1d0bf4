import { ClothFlagMesh } from 'sinekit/core'
import { Vector3, WebGLRenderer } from 'three'
import { STEP_SECONDS, STEPS_PER_UPDATE } from '../src/flag/simulation/ClothSimulation'
import { linkKinds } from '../src/flag/simulation/Links'

const STEPS_PER_FRAME = Math.round(1 / 60 / STEP_SECONDS)

/** The usual solver, with the same links and steps. It has wind, but no tethers and no collisions. */
function createPlainCloth(columns, rows) {
  const at = (column, row) => particles[row * (columns + 1) + column]
  const particles = Array.from({ length: (columns + 1) * (rows + 1) }, (_, i) => {
    const [column, row] = [i % (columns + 1), Math.floor(i / (columns + 1))]
    const position = new Vector3(column / columns, row / columns, 0.001 * Math.sin(i))
    return {
      column,
      row,
      position,
      previous: position.clone(),
      force: new Vector3(),
      weight: column > 0 ? 1 : 0,
    }
  })
  const links = linkKinds.flatMap(({ x, y, stiffness }) =>
    particles
      .filter(({ column, row }) => column + x >= 0 && column + x <= columns && row + y <= rows)
      .map((a) => ({ a, b: at(a.column + x, a.row + y), stiffness, length: Math.hypot(x, y) / columns }))
      .filter(({ a, b }) => a.weight + b.weight > 0),
  )
  const [normal, along, air, next, gap] = Array.from({ length: 5 }, () => new Vector3())
  let seconds = 0

  function updateForces() {
    for (const { column, row, position, previous, force } of particles) {
      along.subVectors(
        at(Math.min(columns, column + 1), row).position,
        at(Math.max(0, column - 1), row).position,
      )
      normal.subVectors(
        at(column, Math.min(rows, row + 1)).position,
        at(column, Math.max(0, row - 1)).position,
      )
      normal.cross(along).normalize()
      air.set(2.6, 0, Math.sin(6 * position.x - 9 * seconds))
      air.addScaledVector(gap.subVectors(position, previous), -1 / STEP_SECONDS)
      force
        .set(0, -5.8, 0)
        .addScaledVector(normal, 12 * normal.dot(air))
        .addScaledVector(air, 3)
    }
  }

  return () => {
    for (let step = 0; step < STEPS_PER_FRAME; step++, seconds += STEP_SECONDS) {
      if (step % STEPS_PER_UPDATE === 0) updateForces()
      for (const { position, previous, force, weight } of particles) {
        next
          .copy(position)
          .multiplyScalar(2)
          .sub(previous)
          .addScaledVector(force, weight * STEP_SECONDS ** 2)
        previous.copy(position)
        position.copy(next)
      }
      for (const { a, b, stiffness, length } of links) {
        gap.subVectors(b.position, a.position)
        gap.multiplyScalar((stiffness * (1 - length / gap.length())) / (a.weight + b.weight))
        a.position.addScaledVector(gap, a.weight)
        b.position.addScaledVector(gap, -b.weight)
      }
    }
  }
}

function createClothFlag(columns, rows) {
  const flag = new ClothFlagMesh({ width: 3, height: 2, wind: 0.8, segments: [columns, rows] })
  const frame = { renderer: new WebGLRenderer(), seconds: 0, delta: 1 / 60 }
  return () => flag.update(frame)
}

/** They take turns, and each keeps its best round. */
function timeFrames(cloths, frames) {
  const best = cloths.map(() => Infinity)
  for (let round = 0; round < 60; round++) {
    cloths.forEach((advance, i) => {
      const start = performance.now()
      for (let frame = 0; frame < frames; frame++) advance()
      best[i] = Math.min(best[i], (performance.now() - start) / frames)
    })
  }
  return best
}

export default async () => {
  const rows = [
    [24, 16, 10],
    [78, 52, 1],
  ].map(([columns, rows, frames]) => {
    const [ours, plain] = timeFrames(
      [createClothFlag(columns, rows), createPlainCloth(columns, rows)],
      frames,
    )
    return [`${columns} × ${rows}`, (columns + 1) * (rows + 1), ours, plain, `${(ours / plain).toFixed(2)}×`]
  })
  const columns = ['Segments', 'Particles', 'ClothFlag', 'Plain solver', 'Ratio']
  return [{ title: 'Simulated cloth, main-thread ms a frame', columns, rows }]
}
