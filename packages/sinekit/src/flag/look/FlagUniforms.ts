import { Color, Matrix3, Vector3, type Texture } from 'three'
import { FlagPose } from '../pose/FlagPose.js'

/** The values of `FlagUniforms.fitIndex`. */
export const Fit = { stretch: 0, contain: 1, cover: 2 } as const
/** The values of `FlagUniforms.backIndex`. */
export const Back = { mirror: 0, readable: 1, ownPicture: 2 } as const
/** The values of `FlagUniforms.uvSource`. */
export const UvSource = {
  Geometry: 0,
  /** The geometry's, whose v runs downward as in glTF. A picture that is no `Texture` is turned upright on it. */
  GeometryDownward: 1,
  /** The geometry has none. */
  Cloth: 2,
} as const
/** What a face shows. */
export const PictureKind = {
  /** Plain cloth in place of a `map` that is loading or has failed. It takes the `background`, and is else as `Fallback`. */
  Missing: -1,
  /** The built-in design or plain cloth, which covers the cloth whatever the `fit`. */
  Fallback: 0,
  Upright: 1,
  /** It lies as in a stock material. */
  Texture: 2,
} as const

export const isPicture = (kind: number): boolean => kind > PictureKind.Fallback

/** What a shader must know to sample one face. In GLSL it is the struct `FlagFace`. Switches are 0 or 1. */
export class FaceUniforms {
  /** Takes a UV whose v = 1 is the picture's top to the texture's own. */
  transform = new Matrix3()
  aspect = 1
  kind: number = PictureKind.Fallback
  premultiplied = 0
  needsDecode = 0
  /** Its alpha is then ignored, which closes the faint seams between an SVG's shapes. */
  isOpaque = 0

  get isStruct(): true {
    return true
  }

  copy(source: FaceUniforms): this {
    return Object.assign(this, source, { transform: this.transform.copy(source.transform) })
  }
}

/** Every uniform of a flag's material: its pose, and what is printed on it. Switches are 0 or 1. */
export class FlagUniforms extends FlagPose {
  frontTexture: Texture | null = null
  front = new FaceUniforms()
  /** With `fade`, the two pictures before the front's, and the shares of the front's and of those. */
  olderTexture: Texture | null = null
  older = new FaceUniforms()
  oldestTexture: Texture | null = null
  oldest = new FaceUniforms()
  fadeShares = new Vector3(1, 0, 0)

  backTexture: Texture | null = null
  back = new FaceUniforms()

  backIndex: number = Back.mirror
  fitIndex: number = Fit.stretch
  padding = 0
  uvSource: number = UvSource.Geometry
  clothColor = new Color()
  hasClothColor = 0
  translucency = 0
  /** 0 during a fade, when plain cloth stands for a missing picture, and not the given material's own map. */
  keepsMaterialMap = 0
}
