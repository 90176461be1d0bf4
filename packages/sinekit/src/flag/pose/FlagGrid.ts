import { PlaneGeometry, Sphere, Vector3 } from 'three'

/** A unit plane that like flags share. The shader gives it its size and shape, and the mesh has the bounds. */
export class FlagGrid extends PlaneGeometry {
  /** It is then not used again: an old three, just after a shadow pass, would never upload it a second time. */
  isRetired = false
  private users = 0

  constructor(widthSegments = 1, heightSegments = 1) {
    super(1, 1, widthSegments, heightSegments)
    // A plain mesh that borrows the grid and a flag's material, as in drei's <Clone>, must not be culled by it.
    this.boundingSphere = new Sphere(new Vector3(), Infinity)
  }

  retain(): void {
    this.users++
  }

  /** The last user frees it on the GPU. */
  release(): void {
    if (--this.users > 0) return
    this.isRetired = true
    this.dispose()
  }
}

const grids = new Map<string, WeakRef<FlagGrid>>()

export function getSharedGrid(widthSegments: number, heightSegments: number): FlagGrid {
  const key = `${widthSegments} × ${heightSegments}`
  let grid = grids.get(key)?.deref()
  if (!grid || grid.isRetired)
    grids.set(key, new WeakRef((grid = new FlagGrid(widthSegments, heightSegments))))
  return grid
}
