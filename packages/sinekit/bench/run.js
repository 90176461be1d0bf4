// Runs each `*.bench.{ts,tsx}` here, or those named in argv, in a fresh Chromium page. A bench file
// default-exports an async function that returns `{ title, columns, rows }[]`.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { basename } from 'node:path'
import { runInPages } from '../../../tools/pageRunner.js'

const root = import.meta.dirname

function chooseFiles(names) {
  const all = readdirSync(root).filter((file) => /\.bench\.tsx?$/.test(file))
  const stem = (file) => basename(file).split('.')[0]
  if (names.length === 0) return all.sort()
  return names.map((name) => {
    const file = all.find((file) => stem(file) === stem(name))
    if (!file) throw new Error(`There is no benchmark "${name}". Choose from: ${all.map(stem).join(', ')}.`)
    return file
  })
}

function markdown({ title, columns, rows }) {
  const text = (cell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? cell.toFixed(2) : String(cell)
  const cells = [columns, ...rows].map((row) => row.map(text))
  const widths = columns.map((_, i) => Math.max(3, ...cells.map((row) => row[i]?.length ?? 0)))
  const line = (row) => `| ${widths.map((width, i) => (row[i] ?? '').padEnd(width)).join(' | ')} |`
  const [head, ...body] = cells.map(line)
  return [`### ${title}`, '', head, line(widths.map((width) => '-'.repeat(width))), ...body].join('\n')
}

const files = chooseFiles(process.argv.slice(2).filter((argument) => argument !== '--'))
let machine
for await (const { result: tables, browserVersion } of runInPages(root, files)) {
  if (!machine)
    console.log(
      (machine = `Chromium ${browserVersion} on ${cpus()[0]?.model.trim()}, ${cpus().length} cores`),
    )
  for (const table of tables) console.log(`\n${markdown(table)}`)
}
