import { ambientLight, directionalLight } from './lights.js'
import type { Props } from './props.js'

function attribute(name: string, value: unknown): string {
  if (value === true) return name
  // A JSX string has no escapes and decodes entities, so only plain text may stand in one.
  if (typeof value === 'string' && /^[\w#%./-]*$/.test(value)) return `${name}="${value}"`
  return `${name}={${Array.isArray(value) ? `[${value.join(', ')}]` : JSON.stringify(value)}}`
}

function element(tag: string, props: object): string[] {
  const attributes = Object.entries(props).map(([name, value]) => attribute(name, value))
  const oneLine = [`<${tag}`, ...attributes, '/>'].join(' ')
  return oneLine.length <= 96 ? [oneLine] : [`<${tag}`, ...indent(attributes), '/>']
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** Where a file in an app's public folder is served. */
const publicUrl = (fileName: string): string => `/${encodeURI(fileName).replace(/[#?]/g, encodeURIComponent)}`

/** A module that draws `component` with these props, and with the pictures of those file names. */
export function writeSnippet(
  component: string,
  props: Props,
  fileName?: string,
  backFileName?: string,
): string {
  const effect = element(component, {
    ...(fileName && { map: publicUrl(fileName) }),
    ...(backFileName && { backMap: publicUrl(backFileName) }),
    ...props,
  })
  const pictures = fileName && backFileName ? 'pictures' : (fileName || backFileName) && 'picture'
  const lights = [...element('ambientLight', ambientLight), ...element('directionalLight', directionalLight)]
  const tree = props.shading === 'lit' ? ['<>', ...indent([...lights, ...effect]), '</>'] : effect
  return [
    `import { ${component} } from 'sinekit'`,
    '',
    `// Goes inside a <Canvas>${pictures ? `, with the ${pictures} in your public folder` : ''}.`,
    `export const My${component} = () => (`,
    ...indent(tree),
    ')',
    '',
  ].join('\n')
}
