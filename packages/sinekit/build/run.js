import { build } from './build.js'

build()
