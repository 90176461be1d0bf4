import { DataTexture, FloatType, RGBAFormat } from 'three'
import { FlagUniforms } from '../../look/FlagUniforms.js'
import type { ClothShape } from '../ClothShape.js'
import { particleShape } from './particles.js'

/** A texel for each particle of a grid with these cells, from the bottom left, and a border of one all round. */
export function createParticleTexture(columns: number, rows: number): DataTexture {
  const [width, height] = [columns + 3, rows + 3]
  return new DataTexture(new Float32Array(width * height * 4), width, height, RGBAFormat, FloatType)
}

/** The uniforms of cloth that is simulated. */
export class ParticleUniforms extends FlagUniforms {
  /** Where the particles are, from the flat cloth's bottom left corner, in units of its longer side. */
  particleTexture = createParticleTexture(1, 1)
  /** The same in the frame before, for velocities. It is uploaded only if a pass reads it. */
  previousParticleTexture = this.particleTexture

  get shape(): ClothShape {
    return particleShape
  }
}
