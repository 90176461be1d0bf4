// Draws the manual's pictures: `npm run figures [name]`. Each `*.figure.ts` returns data URLs by file name.
import { readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { runInPages } from '../../../tools/pageRunner.js'

const root = import.meta.dirname
const [name = ''] = process.argv.slice(2)
const files = readdirSync(root).filter((file) => file.startsWith(name) && file.endsWith('.figure.ts'))

for await (const { result } of runInPages(root, files)) {
  for (const [file, url] of Object.entries(result)) {
    writeFileSync(resolve(join(root, '../../../docs/images'), file), Buffer.from(url.split(',')[1], 'base64'))
    console.log(file)
  }
}
