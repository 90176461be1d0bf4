// Loaders cache their scenes, so several owners may give liquids to one mesh. They can leave in any order.
import type { Material, Mesh } from 'three'
import { baseOf } from '../../materials/materialView.js'

/** One owner's liquid for each material that it has chosen. */
export type Claim = ReadonlyMap<Material, { readonly view: Material }>

const claimsByMesh = /* @__PURE__ */ new WeakMap<Mesh, Claim[]>()
const liquidViews = /* @__PURE__ */ new WeakSet<Material>()
/** A mesh's own array is never written to, since its clones may share it. */
const originalArrays = /* @__PURE__ */ new WeakMap<Material[], Material[]>()

export const originalOf = (material: Material): Material =>
  liquidViews.has(material) ? baseOf(material) : material

/** The materials that the mesh has with no liquid. */
export const originalMaterialsOf = (mesh: Mesh): Material[] =>
  [mesh.material].flat().filter(Boolean).map(originalOf)

const haveSameItems = (a: Material[], b: Material[]): boolean =>
  a.length === b.length && a.every((material, i) => material === b[i])

/** The latest claim on a material wins. */
function chooseMaterial(current: Material, claims: Claim[]): Material {
  const original = originalOf(current)
  const view = claims.find((claim) => claim.has(original))?.get(original)?.view
  if (view) liquidViews.add(view)
  return view ?? original
}

function applyClaims(mesh: Mesh, claims: Claim[]): void {
  claimsByMesh.set(mesh, claims)
  const current = mesh.material
  if (!Array.isArray(current)) {
    mesh.material = chooseMaterial(current, claims)
    return
  }
  const chosen = current.map((material) => chooseMaterial(material, claims))
  if (haveSameItems(chosen, current)) return
  const original = originalArrays.get(current) ?? current
  originalArrays.set(chosen, original)
  mesh.material = haveSameItems(chosen, original) ? original : chosen
}

/** Call again when the claim has changed. */
export function claimMesh(mesh: Mesh, claim: Claim): void {
  const claims = claimsByMesh.get(mesh) ?? []
  applyClaims(mesh, claims.includes(claim) ? claims : [claim, ...claims])
}

export function releaseMesh(mesh: Mesh, claim: Claim): void {
  applyClaims(mesh, claimsByMesh.get(mesh)?.filter((other) => other !== claim) ?? [])
}
