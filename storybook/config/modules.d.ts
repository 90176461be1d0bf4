declare module 'virtual:prop-docs' {
  const docs: Record<string, import('./docs/apiDoc.ts').ApiDoc>
  export default docs
}

declare module '*/tools/sourceAlias.js' {
  export const sourceAlias: import('vite').Alias[]
}
