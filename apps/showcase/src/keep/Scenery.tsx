import { useState, type ReactElement } from 'react'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { buildCastle, buildOpenings, buildPortcullis } from './castle.js'
import { buildLavaBanks, buildMoatKerb, buildWoods } from './grounds.js'
import { layCourses } from './solids.js'
import { stoneTexture } from './stoneTexture.js'
import { buildTerrain } from './terrain.js'

/** All that stands still, merged into four draw calls. */
export function Scenery(): ReactElement {
  const [{ terrain, masonry, stone, rough, openings }] = useState(() => ({
    terrain: buildTerrain(),
    masonry: layCourses(mergeGeometries([...buildCastle(), buildMoatKerb()]), 3),
    stone: stoneTexture(),
    rough: mergeGeometries([...buildWoods(), buildLavaBanks(), buildPortcullis()]),
    openings: buildOpenings(),
  }))
  return (
    <>
      <mesh geometry={terrain} receiveShadow>
        <meshLambertMaterial vertexColors />
      </mesh>
      <mesh geometry={masonry} castShadow receiveShadow>
        <meshLambertMaterial vertexColors map={stone} />
      </mesh>
      <mesh geometry={rough} castShadow receiveShadow>
        <meshLambertMaterial vertexColors />
      </mesh>
      <mesh geometry={openings}>
        <meshBasicMaterial vertexColors toneMapped={false} />
      </mesh>
    </>
  )
}
