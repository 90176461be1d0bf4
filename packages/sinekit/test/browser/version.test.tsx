import { WavingFlagMesh } from 'sinekit/core'
import * as THREE from 'three'
import { expect, inject, test } from 'vitest'
import { createStage } from '../support/stage'

test('the tests, the kit and fiber all load the three that this project is for', async () => {
  expect(THREE.REVISION).toBe(inject('threeRevision'))
  expect(new WavingFlagMesh()).toBeInstanceOf(THREE.Mesh)
  expect((await createStage()).scene).toBeInstanceOf(THREE.Scene)
})
