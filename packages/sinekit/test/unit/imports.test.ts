import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const source = join(import.meta.dirname, '../../src')
const withoutExtension = (file) => file.replace(/\.[jt]sx?$/, '')

/** The source files that each source file imports. Imports of types count: a reader has to follow them too. */
function importGraph() {
  const files = readdirSync(source, { recursive: true }).filter((file) => /\.tsx?$/.test(file))
  return new Map(
    files.map((file) => [
      withoutExtension(file),
      ts
        .preProcessFile(readFileSync(join(source, file), 'utf8'))
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
        .map(({ fileName }) => withoutExtension(join(dirname(file), fileName))),
    ]),
  )
}

function circlesIn(graph) {
  const circles = []
  const finished = new Set()
  function visit(file, path) {
    if (finished.has(file)) return
    if (path.includes(file)) {
      circles.push([...path.slice(path.indexOf(file)), file].join(' → '))
      return
    }
    for (const imported of graph.get(file)) visit(imported, [...path, file])
    finished.add(file)
  }
  for (const file of graph.keys()) visit(file, [])
  return circles
}

test('a circle is found, and two ways to one file are not a circle', () => {
  const circles = (graph) => circlesIn(new Map(Object.entries(graph)))
  expect(circles({ a: ['b'], b: ['c'], c: ['b'] })).toEqual(['b → c → b'])
  expect(circles({ a: ['b', 'c'], b: ['c'], c: [] })).toEqual([])
})

test('no source files import each other in a circle', () => {
  const graph = importGraph()
  const imported = [...graph.values()].flat()
  expect(imported.length).toBeGreaterThan(100)
  expect(imported.filter((file) => !graph.has(file))).toEqual([])
  expect(circlesIn(graph)).toEqual([])
})
