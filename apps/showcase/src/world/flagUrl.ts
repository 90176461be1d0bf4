const urls = import.meta.glob<string>('./*.svg', {
  base: '../../node_modules/flag-icons/flags/4x3',
  query: '?url',
  import: 'default',
  eager: true,
  exhaustive: true,
})

export const flagUrl = (code: string): string => urls[`./${code}.svg`]
