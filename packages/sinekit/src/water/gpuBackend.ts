import {
  DataTexture,
  IntType,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  RedIntegerFormat,
  SRGBColorSpace,
  Vector2,
  WebGLRenderTarget,
  type Texture,
  type WebGLRenderer,
} from 'three'
import { createVideoTexture, dataTextureOf, samplesSrgb } from '../image/textures.js'
import type { AnyRenderer } from '../shared/frame.js'
import type { Backend } from './Backend.js'
import type { PassState, WaterDriver } from './driver.js'
import type { WaterMode } from './warpOptions.js'
import type { WarpSource } from './WarpSource.js'

/** Uploads the tables alone, and applies them in a shader pass. */
export function createGpuBackend(
  { picture, size }: WarpSource,
  shifts: readonly Int32Array[],
  mode: WaterMode,
  anyRenderer: AnyRenderer,
  driver: WaterDriver,
): Backend {
  const renderer = anyRenderer as WebGLRenderer
  const [rowTable, columnTable] = shifts.map(
    (table) => new DataTexture(table, table.length, 1, RedIntegerFormat, IntType),
  )
  const target = new WebGLRenderTarget(shifts[1].length, shifts[0].length, { depthBuffer: false })
  const { texture } = target
  const state: PassState = {
    source: null,
    rowTable,
    columnTable,
    size: new Vector2(...size),
    grid: new Vector2(...size),
    lod: 0,
    order: ['xy', 'yx'].indexOf(mode) + 1,
    flip: new Vector2(),
    encoded: 0,
    encode: 0,
  }
  const geometry = new PlaneGeometry(2, 2)
  const material = driver.createPassMaterial(state)
  const quad = new Mesh(geometry, material)
  const camera = new OrthographicCamera()
  let ownSource: Texture | undefined

  return {
    texture,
    take(texels) {
      if (texels) {
        ownSource?.dispose()
        ownSource = dataTextureOf(texels)
        ownSource.colorSpace = texture.colorSpace
      } else {
        if (picture.video) ownSource ??= createVideoTexture(picture)
        state.grid.min({ x: picture.width, y: picture.height })
        state.lod = Math.log2(picture.width / state.grid.x)
      }
      if (ownSource) ownSource.needsUpdate = true

      const source = (state.source = ownSource ?? picture.texture!)
      state.flip.set(+(!texels && picture.flipY), +texture.flipY)
      state.encoded = +samplesSrgb(source)
      // A data slot gets the source's bytes, so whatever the sampler decodes is encoded again.
      state.encode = +(
        texture.colorSpace !== SRGBColorSpace &&
        (state.encoded || source.colorSpace === SRGBColorSpace)
      )
    },
    // This may run in the middle of another render, so it leaves the renderer as it was.
    run(changed) {
      if (!changed && !driver.hasLost(renderer, texture)) return
      const { xr, info } = renderer
      const { enabled } = xr
      const { autoReset } = info
      const before = [
        renderer.getRenderTarget(),
        renderer.getActiveCubeFace(),
        renderer.getActiveMipmapLevel(),
      ] as const
      const restore = driver.setAside(renderer)
      rowTable.needsUpdate = columnTable.needsUpdate = true
      xr.enabled = info.autoReset = false
      renderer.setRenderTarget(target)
      renderer.render(quad, camera)
      renderer.setRenderTarget(...before)
      restore()
      xr.enabled = enabled
      info.autoReset = autoReset
    },
    dispose() {
      for (const part of [target, ownSource, rowTable, columnTable, geometry, material]) part?.dispose()
    },
  }
}
