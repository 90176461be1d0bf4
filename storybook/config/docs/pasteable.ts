import type { Args } from '@storybook/react-vite'

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name
  if (typeof value !== 'string') return `${name}={${JSON.stringify(value)}}`
  // A picked file's URL means nothing outside this page.
  return `${name}="${value.startsWith('blob:') ? 'your-picture.png' : value}"`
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
export function pasteable(source: string, props: Args, defaults: Args): Promise<string> {
  const changed = Object.entries(props).filter(([name, value]) => `${value}` !== `${defaults[name]}`)
  const [parameter, type] = /props: (\w+)/.exec(source)!
  const written = source.replace(parameter, '').replace('{...props}', () => changed.map(attribute).join(' '))
  const typeIsOnlyImported = written.split(type).length === 2
  return format(typeIsOnlyImported ? written.replace(`type ${type}`, '') : written)
}
