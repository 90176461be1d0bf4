import type { Args } from '@storybook/react-vite'
import { pickedFileNames } from './pictureArg.ts'

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name
  // A picked file's URL means nothing outside this page.
  if (`${value}`.startsWith('blob:')) return `${name}="${pickedFileNames[name]}"`
  const json = JSON.stringify(value)
  return /^"[^\\&]*"$/.test(json) ? `${name}=${json}` : `${name}={${json}}`
}

/** Writes out `{...props}`. A prop replaces the tag's own attribute of that name, as it does when the story runs. */
function withProps(source: string, props: Args, defaults: Args): string {
  const changed = Object.entries(props).filter(([name, value]) => `${value}` !== `${defaults[name]}`)
  return source.replace(/(<[A-Z][^<]*)\{\.\.\.props\}/g, (_, tag: string) => {
    const kept = tag.replace(/\s(\w+)(="[^"]*"|=\{[^{}]*\})?(?=\s)/g, (own, name) =>
      name in props ? '' : own,
    )
    return kept + changed.map(attribute).join(' ')
  })
}

/** A canvas fills the stage in Storybook, so in a new app it fills the window, unless it has a height of its own. */
function withHeight(source: string): string {
  if (/<(Page)?Canvas\s[^<]*?style=\{\{[^}]*\bheight:/.test(source)) return source
  return source.replace(/(<(?:Page)?Canvas\s[^<]*?style=\{\{)|<(?:Page)?Canvas(?=\s|>\n)/, (tag, toStyle) =>
    toStyle ? `${tag} height: '100vh',` : `${tag} style={{ height: '100vh' }}`,
  )
}

/** Takes out the `props` parameter, and the import of its type if nothing else needs that. */
function withoutParameter(source: string): string {
  const [parameter, type] = /\bprops: (\w+)/.exec(source) ?? []
  if (!parameter) return source
  const rest = source.replace(parameter, '')
  const typeIsOnlyImported = rest.split(type).length === 2
  return typeIsOnlyImported ? rest.replace(new RegExp(`type ${type},?`), '') : rest
}

async function format(source: string): Promise<string> {
  const [prettier, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ])
  return prettier.format(source, {
    parser: 'babel-ts',
    plugins,
    semi: false,
    singleQuote: true,
    printWidth: 100,
  })
}

/** An example's source with its `{...props}` written out, leaving out those that have their default value. */
export function pasteable(
  source: string,
  props: Args,
  defaults: Args,
  isPartOfPage = false,
): Promise<string> {
  const written = withProps(withoutParameter(source), props, defaults)
  return format(isPartOfPage ? written : withHeight(written))
}
