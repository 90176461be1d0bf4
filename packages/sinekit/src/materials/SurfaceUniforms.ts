/** What a shader does with a picture's alpha. */
export const AlphaHandling = {
  /** Leaves it to the material's blending or alpha test. */
  Keep: 0,
  /** Cuts at one half. */
  Test: 1,
  /** Covers a share of each pixel's samples, which smooths a cut edge with no blending. */
  Coverage: 2,
} as const

/** The uniforms that every surface has. In GLSL, a field such as `alphaHandling` is `uAlphaHandling`. */
export class SurfaceUniforms {
  /** 1 while there is nothing to draw, as with a size of 0. */
  surfaceHidden = 0
  /** For shadow passes, which draw with a material of their own. */
  surfaceOpacity = 1
  alphaHandling: number = AlphaHandling.Keep
}

export const texturesOf = (uniforms: SurfaceUniforms): unknown[] =>
  Object.values(uniforms).filter((value) => value?.isTexture)
