import type { Object3D } from 'three'
import { tslWaterShaders } from '../QuakeWater.tsl.js'
import { Liquids, type LiquidSelector } from './Liquids.js'

/** The liquids of a level, for `WebGPURenderer`. */
export class NodeLiquids extends Liquids {
  constructor(root?: Object3D | null, select?: LiquidSelector) {
    super(root, select, tslWaterShaders)
  }
}
