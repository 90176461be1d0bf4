import { Shape } from '../pose/FlagPose.js'
import { Back, Fit, PictureKind, UvSource } from './FlagUniforms.js'

// `vFlagFace` holds the cloth's aspect, the front picture's aspect and kind, and -1 on an instance that is mirrored.
// `vFlagWaviness` runs from 0 for a flat sheet, which keeps its exact colours, to 1. Both are the same all over a flag,
// but they are not `flat`, which is slow on Apple's GPUs.
const varyings = /* glsl */ `
#if defined(SURFACE_FIT) || defined(SURFACE_GEOMETRY) || defined(SURFACE_MATERIAL)
  #define FLAG_PLACES_PICTURE
#endif
struct FlagFace {
  highp mat3 transform;
  #ifdef FLAG_PLACES_PICTURE
    highp float aspect, kind;
  #endif
  #ifdef SURFACE_DECODING
    highp float premultiplied, needsDecode, isOpaque;
  #endif
};
#ifdef FLAG_PLACES_PICTURE
  #define FLAG_PLACING(face) face.aspect, face.kind
#else
  #define FLAG_PLACING(face) 1., ${PictureKind.Upright}.
#endif
uniform FlagFace uFront;
#ifdef SURFACE_GEOMETRY
  uniform highp float uUvSource;
#else
  const float uUvSource = ${UvSource.Geometry}.;
#endif
varying highp vec2 vFlagUv;
varying vec3 vFlagNormal;
varying vec4 vFlagFace;
varying float vFlagWaviness;
`

export const lookVertexHeader = /* glsl */ `
${varyings}

void setFlagVaryings(FlagPose pose, FlagVertex vertex, float frontAspect, float frontKind, float handedness, vec2 uv) {
  vFlagUv = uUvSource == ${UvSource.Cloth}. ? vertex.clothUv : uv;
  vFlagNormal = vertex.clothNormal;
  vFlagFace = vec4(pose.size.x / pose.size.y, frontAspect, frontKind, handedness);
  vFlagWaviness = pose.shape == ${Shape.Wind}. ? 1. : min(1., 60. * amplitudeOf(pose) / pose.size.x);
}
`

/** White is dimmed and black is raised a little, so that both have room to show a fold on either side. */
const foldsGlsl = /* glsl */ `
vec3 shadeFlagFolds(vec3 color) {
  vec2 tilt = normalize(vFlagNormal).xy * flagFaceDirection();
  float light = dot(tilt, vec2(-.8, .45));
  float shade = light / (1. + abs(light)) - .3 * dot(tilt, tilt);

  float brightest = min(1., max(color.r, max(color.g, color.b)));
  float darkness = pow(1. - brightest, 12.);
  vec3 base = color * (1. - .17 * vFlagWaviness * brightest * brightest) + .008 * vFlagWaviness * darkness;
  vec3 room = max(1. - base, .001);
  vec3 lightened = base + room * (1. - exp(-(base + .06 * darkness) * max(shade, 0.) / room));
  return shade > 0. ? lightened : base * (1. + shade);
}
`

/** Light that reaches the far side of the cloth shows through it. */
const backlightGlsl = /* glsl */ `
#if defined(STANDARD)
  #define FLAG_DIRECT RE_Direct_Physical
#elif defined(PHONG)
  #define FLAG_DIRECT RE_Direct_BlinnPhong
#elif defined(LAMBERT)
  #define FLAG_DIRECT RE_Direct_Lambert
#elif defined(TOON)
  #define FLAG_DIRECT RE_Direct_Toon
#endif
#if defined(FLAG_DIRECT) && defined(RE_Direct)
  vec3 flagBacklight(IncidentLight light, vec3 normal, vec3 color) {
    return uTranslucency * max(0., -dot(normal, light.direction)) * light.color * BRDF_Lambert(color);
  }
  #undef RE_Direct
  #define RE_Direct(light, place, normal, view, coatNormal, material, reflected) FLAG_DIRECT(light, place, normal, view, coatNormal, material, reflected); reflected.directDiffuse += flagBacklight(light, normal, diffuseColor.rgb)
#endif
`

/**
 * Lays the pictures on the cloth. Its TSL twin is in `flagLook.tsl.ts`. `flagFaceDirection` is 1 on the front and -1 on the
 * back, `flagRoom` is the share of the cloth inside its padding, and `flagFitScale` is how many pictures span the cloth. A padded
 * picture's edge is smoothed over one pixel. `reach` is capped because, with several samples to a pixel,
 * a UV can lie just outside the cloth, which must not count as outside the picture.
 *
 * @param frontColor Declares `vec4 flagFrontColor(vec2 uv)`, which differs between one flag and many.
 */
export const lookFragmentHeader = (frontColor: string): string => /* glsl */ `
${varyings}
uniform float uTranslucency;

vec4 sampleFlagFace(sampler2D map, FlagFace face, vec2 uv) {
  vec4 color = texture(map, (face.transform * vec3(uv, 1)).xy);
  #ifdef SURFACE_DECODING
    if (face.premultiplied > 0.) color.rgb /= max(color.a, .0001);
    color.a = max(color.a, face.isOpaque);
    return face.needsDecode > 0. ? sRGBTransferEOTF(color) : color;
  #else
    return vec4(color.rgb, 1);
  #endif
}

${frontColor}

float flagFaceDirection() {
  #ifdef FLIP_SIDED
    return -sign(vFlagFace.w);
  #else
    return gl_FrontFacing ? sign(vFlagFace.w) : -sign(vFlagFace.w);
  #endif
}

#ifdef SURFACE_BACK
  uniform float uBackIndex;
  uniform sampler2D uBackTexture;
  uniform FlagFace uBack;
  #define showsBackPicture() (flagFaceDirection() < 0. && uBackIndex == ${Back.ownPicture}.)
#else
  #define showsBackPicture() false
#endif

#ifdef SURFACE_MATERIAL
  uniform float uKeepsMaterialMap;
  #define showsPicture() (uKeepsMaterialMap == 0. || showsBackPicture() || round(vFlagFace.z) > ${PictureKind.Fallback}.)
#else
  #define showsPicture() true
#endif

#ifdef SURFACE_FIT
  uniform float uFitIndex, uHasClothColor;
  uniform vec3 uClothColor;

  #ifdef SURFACE_PADDING
    uniform highp float uPadding;
    vec2 flagRoom(float kind) {
      return kind > ${PictureKind.Fallback}. ? 1. - 2. * uPadding * min(vec2(1. / vFlagFace.x, vFlagFace.x), 1.) : vec2(1);
    }
  #else
    #define flagRoom(kind) vec2(1)
  #endif

  vec2 flagFitScale(float aspect, float kind) {
    vec2 room = flagRoom(kind);
    float roomAspect = vFlagFace.x * room.x / room.y;
    vec2 ratios = vec2(roomAspect / aspect, aspect / roomAspect);
    if (kind <= ${PictureKind.Fallback}. || uFitIndex == ${Fit.stretch}.) return 1. / room;
    return (uFitIndex == ${Fit.contain}. ? max(ratios, 1.) : min(ratios, 1.)) / room;
  }

  vec4 flagCrop(vec4 color, float aspect, float kind) {
    if (kind == ${PictureKind.Missing}.) color.a *= 1. - uHasClothColor;
    vec2 reach = min(abs(vFlagUv - .5), .4999);
    vec2 beyond = reach - .5 * min(1. / flagFitScale(aspect, kind), flagRoom(kind));
    #ifdef SURFACE_PADDING
      vec2 cover = clamp(1. - beyond / max(fwidth(vFlagUv), 1e-6), 0., 1.);
      return vec4(color.rgb, color.a * cover.x * cover.y);
    #else
      return max(beyond.x, beyond.y) > 0. ? vec4(color.rgb, 0) : color;
    #endif
  }
#else
  vec2 flagFitScale(float aspect, float kind) { return vec2(1); }
  vec4 flagCrop(vec4 color, float aspect, float kind) { return color; }
#endif

${foldsGlsl}
${backlightGlsl}

vec2 flagPictureUv(float aspect, float kind) {
  vec2 fromCentre = (vFlagUv - .5) * flagFitScale(aspect, kind);
  #ifdef SURFACE_BACK
    if (flagFaceDirection() < 0. && uBackIndex != ${Back.mirror}.) fromCentre.x = -fromCentre.x;
  #endif
  if (uUvSource == ${UvSource.GeometryDownward}. && kind != ${PictureKind.Texture}.) fromCentre.y = -fromCentre.y;
  return fromCentre + .5;
}

vec4 flagFaceColor(sampler2D map, FlagFace face) {
  return flagCrop(sampleFlagFace(map, face, flagPictureUv(FLAG_PLACING(face))), FLAG_PLACING(face));
}

#ifdef SURFACE_FADE
  uniform sampler2D uOlderTexture, uOldestTexture;
  uniform FlagFace uOlder, uOldest;
  uniform vec3 uFadeShares;

  vec4 flagFadeFrom(vec4 newest) {
    if (uFadeShares.x == 1.) return newest;
    vec4 older = flagFaceColor(uOlderTexture, uOlder), oldest = flagFaceColor(uOldestTexture, uOldest);
    vec3 shares = uFadeShares * vec3(newest.a, older.a, oldest.a);
    float alpha = shares.x + shares.y + shares.z;
    return vec4(mat3(newest.rgb, older.rgb, oldest.rgb) * shares / max(alpha, .0001), alpha);
  }
#else
  #define flagFadeFrom(color) color
#endif

vec4 pictureColor() {
  float aspect = vFlagFace.y, kind = round(vFlagFace.z);
  vec4 color;
  #ifdef SURFACE_BACK
    if (showsBackPicture()) color = flagFaceColor(uBackTexture, uBack);
    else
  #endif
  color = flagFadeFrom(flagCrop(flagFrontColor(flagPictureUv(aspect, kind)), aspect, kind));
  #ifdef SURFACE_FIT
    if (uHasClothColor > 0.) color = vec4(mix(uClothColor, color.rgb, color.a), 1);
  #endif
  return color;
}
`

const LAST_TINT = '#include <color_fragment>'

/** Folds are shaded after every tint, so that a black `color` shows them too. */
export const addFoldShading = (fragmentShader: string): string =>
  fragmentShader.replace(
    LAST_TINT,
    `${LAST_TINT}\n#ifdef SURFACE_FOLDS\ndiffuseColor.rgb = shadeFlagFolds(diffuseColor.rgb);\n#endif`,
  )
