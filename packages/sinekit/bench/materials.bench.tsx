// The path of every glTF model: each mesh has a standard material of its own.
import { useMemo } from 'react'
import { QuakeWater, useLiquids, WavingFlag } from 'sinekit'
import { createLiquid } from 'sinekit/core'
import { DataTexture, Group, Mesh, MeshStandardMaterial, PlaneGeometry, SRGBColorSpace } from 'three'
import { compare } from './scene'

const COUNT = 1000
const segments = [4, 3]
const geometry = new PlaneGeometry(0.8, 0.6, ...segments)
const places = Array.from({ length: COUNT }, (_, i) => [(i % 32) - 16, (i >> 5) - 16, 0])

function createMaterials() {
  const { data, width, height } = createLiquid('water')
  const map = Object.assign(new DataTexture(data, width, height), {
    colorSpace: SRGBColorSpace,
    needsUpdate: true,
  })
  return places.map(() => new MeshStandardMaterial({ map, name: 'water' }))
}

const each = (Component, props) =>
  createMaterials().map((material, i) => (
    <Component key={i} material={material} position={places[i]} {...props} />
  ))

function Level() {
  const level = useMemo(() => {
    const meshes = createMaterials().map((material) => new Mesh(geometry, material))
    meshes.forEach((mesh, i) => mesh.position.fromArray(places[i]))
    return new Group().add(...meshes)
  }, [])
  useLiquids(level, () => true)
  return <primitive object={level} />
}

export default async () => {
  const scenes = {
    'Stock meshes': each('mesh', { geometry }),
    WavingFlag: each(WavingFlag, { width: 0.8, height: 0.6, segments }),
    QuakeWater: each(QuakeWater, { geometry }),
    useLiquids: <Level />,
  }
  const results = await compare(Object.values(scenes), {
    camera: { position: [0, 0, 32] },
    warmUp: 20,
    step: 1 / 60,
  })
  if (results.some(({ drawCalls }) => drawCalls !== COUNT)) throw new Error('Not every mesh was drawn.')
  return [
    {
      title: '1,000 meshes, each in its own standard material',
      columns: ['Mesh', 'ms a frame', 'Against stock'],
      rows: results.map(({ frameMs }, i) => [
        Object.keys(scenes)[i],
        frameMs,
        `${(frameMs / results[0].frameMs).toFixed(2)}×`,
      ]),
    },
  ]
}
