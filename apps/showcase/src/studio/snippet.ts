import type { Picture } from './pictures/wearing.js'
import { isColor } from './props.js'
import { FIELD_OF_VIEW } from './scene/aim.js'
import { layersOf } from './scene/layers.js'
import { ambientLight, directionalLight } from './scene/lights.js'
import type { Settings } from './settings.js'
import type { Subject } from './subjects.js'

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.join(', ')}]`
  if (typeof value !== 'object') return JSON.stringify(value)
  return `{ ${Object.entries(value!)
    .map(([name, each]) => `${name}: ${literal(each)}`)
    .join(', ')} }`
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name
  // A JSX string has no escapes and decodes entities, so only plain text may stand in one.
  if (typeof value === 'string' && /^[\w #%./-]*$/.test(value)) return `${name}="${value}"`
  return `${name}={${literal(value)}}`
}

function element(tag: string, props: object, children?: string[]): string[] {
  const attributes = Object.entries(props).map(([name, value]) => attribute(name, value))
  const oneLine = [`<${tag}`, ...attributes].join(' ') + (children ? '>' : ' />')
  const opening = oneLine.length <= 96 ? [oneLine] : [`<${tag}`, ...indent(attributes), children ? '>' : '/>']
  return children ? [...opening, ...indent(children), `</${tag}>`] : opening
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** Where a file in an app's public folder is served. */
const publicUrl = (fileName: string): string => `/${encodeURI(fileName).replace(/[#?]/g, encodeURIComponent)}`

/** The pictures that a snippet needs, by prop. */
export type SnippetFiles = Record<string, Picture>

/** Two pictures never share a name, even on a disk that ignores case. */
export function snippetFiles(map?: Picture, backMap?: Picture): SnippetFiles {
  if (!backMap) return map ? { map } : {}
  const clashes =
    map && map.id !== backMap.id && map.fileName.toLowerCase() === backMap.fileName.toLowerCase()
  const fileName = clashes ? backMap.fileName.replace(/(\.[^.]*)?$/, '-back$1') : backMap.fileName
  return { ...(map && { map }), backMap: { ...backMap, fileName } }
}

/** A module that shows these settings on a web page, as seen `from` this direction. */
export function writeSnippet(
  subject: Subject,
  settings: Settings,
  files: SnippetFiles = {},
  from: number[] = subject.cameraPosition,
): string {
  const layers = layersOf(subject, settings)
  const [main] = layers
  const maps = Object.entries(files).map(([prop, { fileName }]) => [prop, publicUrl(fileName)])
  const effect = layers.reduce<string[] | undefined>(
    (inner, { part, props }) =>
      element(part.name, inner ? props : { ...Object.fromEntries(maps), ...props }, inner),
    undefined,
  )!
  const lights = [...element('ambientLight', ambientLight), ...element('directionalLight', directionalLight)]
  const canvas = {
    alt: subject.alt,
    from,
    fov: FIELD_OF_VIEW,
    ...(isColor(settings.backdrop) && { style: { background: settings.backdrop } }),
  }
  const pictures = [undefined, 'picture', 'pictures'][new Set(maps.map(([, url]) => url)).size]
  const imports = ['PageCanvas', ...layers.map(({ part }) => part.name)].sort()
  return [
    `import { ${imports.join(', ')} } from 'sinekit'`,
    '',
    ...(pictures ? [`// Put the ${pictures} in your public folder.`] : []),
    `export const My${main.part.name} = () => (`,
    ...indent(element('PageCanvas', canvas, main.props.shading === 'lit' ? [...lights, ...effect] : effect)),
    ')',
    '',
  ].join('\n')
}
