import { mapSlots, type MapSlot } from './mapSlots.js'

/** three's fragment shaders already declare the transforms of these. */
const hasFragmentTransform: readonly MapSlot[] = ['transmissionMap', 'thicknessMap']

/** A macro takes the place of the map's varying, so that three's chunks and a user's own code both read it. */
function alignMap(slot: MapSlot): string {
  // `sheenColorMap` is USE_SHEEN_COLORMAP.
  const flag = `USE_${slot.replace(/([A-Z])(?!ap$)/g, '_$1').toUpperCase()}`
  const varying = `v${slot[0].toUpperCase()}${slot.slice(1)}Uv`
  return /* glsl */ `
#ifdef ${flag}
  ${hasFragmentTransform.includes(slot) ? '' : `uniform mat3 ${slot}Transform;`}
  vec2 ${slot}LiquidUv() {
    return uAlignsToWorld > 0. ? (${slot}Transform * vec3(liquidWorldUv(), 1)).xy : ${varying};
  }
  #define ${varying} ${slot}LiquidUv()
#endif`
}

// three's own function comes before the macros, so it would still read the varying.
const alignBump = /* glsl */ `
#ifdef USE_BUMPMAP
  vec2 liquidBumpSlope() {
    vec2 uv = vBumpMapUv;
    vec2 ahead = vec2(texture(bumpMap, uv + dFdx(uv)).x, texture(bumpMap, uv + dFdy(uv)).x);
    return bumpScale * (ahead - texture(bumpMap, uv).x);
  }
  #define dHdxy_fwd liquidBumpSlope
#endif`

/** Lets a material's own maps follow `align="world"`. It goes just before the fragment shader's `main`. */
export const worldMapsGlsl =
  /* @__PURE__ */ mapSlots
    .filter((slot) => slot !== 'displacementMap')
    .map(alignMap)
    .join('') + alignBump
