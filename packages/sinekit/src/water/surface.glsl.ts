import type { ShaderPatch } from '../shared/PatchedMaterial.js'

const shared = /* glsl */ `varying vec3 vPlace; uniform float uAlignsToWorld;`

/**
 * With `align="world"`, each triangle takes the two axes that it faces least. The 1.01 settles a 45° slope, where
 * rounding would otherwise pick differently from pixel to pixel. The TSL twin is in `surface.tsl.ts`.
 */
export const surfacePatch: ShaderPatch = {
  name: 'QuakeWater',
  vertex: shared,
  vertexMain: /* glsl */ `vPlace = uAlignsToWorld > 0. ? (modelMatrix * vec4(position, 1)).xyz : vec3(uv, 0);`,
  fragment: /* glsl */ `${shared}
uniform sampler2D uMap;
uniform mat3 uTransform;
vec4 surfaceColor() {
  vec3 p = vPlace, n = abs(cross(dFdx(p), dFdy(p)));
  vec2 at = p.xy;
  if (uAlignsToWorld > 0.) at = n.y * 1.01 > max(n.x, n.z) ? vec2(p.x, -p.z) : n.z * 1.01 > n.x ? at : vec2(-p.z, p.y);
  return texture(uMap, (uTransform * vec3(at, 1)).xy);
}
`,
}
