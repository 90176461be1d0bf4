import { Ray, Vector3, type Box3, type Mesh } from 'three'
import type { OptionStore } from '../../../options/OptionStore.js'
import { unwrapRef } from '../../../options/optionTypes.js'
import type { Liquids } from '../../level/Liquids.js'
import type { UnderwaterValues } from '../underwaterOptions.js'
import { LevelSwim } from './LevelSwim.js'
import { MeshProbe } from './MeshProbe.js'
import { findImmersion } from './surfaces.js'
import { isBox3, isLiquids, isMesh, shallower, type Immersion, type WetTest, type Within } from './Within.js'

/** Cameras and vertices both stand at round numbers, and a ray along an edge may meet both of its faces or neither. */
const OFF_EDGES = /* @__PURE__ */ new Vector3(1.37e-7, 0.71e-7, 2.19e-7)

/** Finds what the eye is in. Of several, it takes the one whose top is nearest. */
export class VolumeFinder {
  /** What the last search found. */
  found: Immersion | undefined = undefined
  private readonly upward = new Ray()
  private readonly swims = new WeakMap<Liquids, LevelSwim>()
  private readonly probes = new WeakMap<Mesh, MeshProbe>()

  constructor(private readonly options: OptionStore<UnderwaterValues>) {}

  /** Returns whether it found one. `up` has a length of 1. */
  search(within: Within, eye: Vector3, up: Vector3): boolean {
    this.upward.direction.copy(up)
    this.upward.origin.copy(OFF_EDGES).projectOnPlane(up).add(eye)
    this.found = undefined
    for (const entry of Array.isArray(within) ? within : [within])
      this.found = shallower(this.found, this.searchOne(unwrapRef(entry), eye))
    return this.found !== undefined
  }

  private searchOne(volume: unknown, eye: Vector3): Immersion | undefined {
    const { options } = this
    if (isLiquids(volume)) return this.swimIn(volume).step()
    if (isMesh(volume)) return findImmersion(this.probeOf(volume), this.upward)
    if (isBox3(volume)) return this.searchBox(volume, eye)
    if (typeof volume === 'function') return this.ask(volume as WetTest, eye)
    if (volume) options.refuse('within', volume, options.schema.types.within.allowed)
    return undefined
  }

  private searchBox(box: Box3, eye: Vector3): Immersion | undefined {
    if (!box.containsPoint(eye)) return undefined
    const exit = new Ray(eye, this.upward.direction).intersectBox(box, new Vector3())
    // A box with no top gives NaN.
    const depth = exit?.distanceTo(eye) ?? NaN
    return { source: box, depth: Number.isNaN(depth) ? Infinity : depth }
  }

  private ask(test: WetTest, eye: Vector3): Immersion | undefined {
    try {
      const answer = test(eye.clone())
      if (isMesh(answer)) return { source: answer, material: [answer.material].flat()[0], depth: Infinity }
      return answer ? { depth: Infinity } : undefined
    } catch (cause) {
      this.options.complain('wetTest', new Error('Underwater: the function of within threw.', { cause }))
      return undefined
    }
  }

  private swimIn(level: Liquids): LevelSwim {
    let swim = this.swims.get(level)
    if (!swim) this.swims.set(level, (swim = new LevelSwim(level, this.upward, this.probeOf)))
    return swim
  }

  private readonly probeOf = (mesh: Mesh): MeshProbe => {
    let probe = this.probes.get(mesh)
    if (!probe) this.probes.set(mesh, (probe = new MeshProbe(mesh, this.reportRaycast)))
    return probe
  }

  private readonly reportRaycast = (cause: unknown): void =>
    this.options.complain(
      'raycast',
      new Error('Underwater: a mesh of within cannot be raycast, and is left out.', { cause }),
    )
}
