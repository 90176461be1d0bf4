import * as THREE from 'three'
import { expect, inject, test } from 'vitest'
import { expectConsoleError } from '../support/console'
import { lightings } from '../support/lights'
import { expectAlike, expectUnlike } from '../support/pixels'
import { createStage, nodeRenderer, oblique } from '../support/stage'
import { TwinFlag } from '../twins/flagTwin'

// WebGPURenderer is not supported on the oldest three.
if (inject('threeRevision') !== '170') {
  test.each(['WavingFlag', 'WavingFlags', 'QuakeWater', 'Underwater', 'useQuakeWaterTexture'])(
    '%s from the wrong entry throws, and names the right one',
    async (name) => {
      const stage = await createStage()
      const Wrong = (await (nodeRenderer ? import('../../src/index') : import('sinekit/webgpu')))[name]
      const message = nodeRenderer
        ? /WebGPURenderer.*from "sinekit\/webgpu"/
        : /WebGLRenderer.*from "sinekit"/
      expectConsoleError(message)
      await expect(stage.render(<Wrong />)).rejects.toThrow(message)
    },
  )
}

if (nodeRenderer) {
  test("flagDisplacement shapes and shades a user's own node material", async () => {
    const stage = await createStage({ camera: oblique })
    const { flagDisplacement } = await import('sinekit/webgpu')
    const { MeshStandardNodeMaterial, TSL } = await import('three/webgpu')
    const seconds = TSL.uniform(0)
    const material = new MeshStandardNodeMaterial({ side: THREE.DoubleSide })
    material.positionNode = flagDisplacement({ mode: 'xy', pin: 'left', amplitude: 0.2, speed: 0.5 }, seconds)
    const lit = (subject) =>
      stage.shoot(
        <>
          {lightings.directional}
          {subject}
        </>,
      )
    const first = await lit(<mesh geometry={new THREE.PlaneGeometry(1, 1, 48, 48)} material={material} />)
    seconds.value = 0.6
    const later = stage.frame()
    expectUnlike(first, later)
    expectAlike(later, await lit(<TwinFlag wave={{ mode: 'xy', pin: 'left', amplitude: 0.2, t: 0.3 }} lit />))
  })
} else {
  test('the plain three.js example draws both effects, moves them and frees them', async () => {
    const { start } = await import('../../examples/plain-three')
    const stage = await createStage({ fresh: true })
    const example = start(stage.gl)
    example.draw(0)
    const first = stage.read()
    example.draw(0.7)
    const second = stage.read()
    for (const top of [0, 96]) {
      const half = ({ data }) => ({ data: data.slice(top * 1024, (top + 96) * 1024) })
      expectUnlike(half(first), half(second))
    }
    example.stop()
    expect(stage.live).toEqual({ geometries: 0, textures: 0, programs: 0 })
  })
}
