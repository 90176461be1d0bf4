import type { ArgTypes } from '@storybook/react-vite'

/** The props that do nothing once a flag or a water is given a material. */
const lookProps = ['shading', 'color', 'opacity', 'roughness', 'metalness', 'toneMapped']

// The tag that the controls act on is the one with a spread.
const materialAsProp = /\smaterial=[^<]*\{\.\.\.\w+\}/
const materialAsChild = /\{\.\.\.\w+\}[^<]*(?<!\/)>\s*(<\w+Geometry[^<]*)?<\w+Material\b/

/** Hides the controls that the example's own material overrules. */
export function overruledControls(source: string): ArgTypes {
  if (!materialAsProp.test(source) && !materialAsChild.test(source)) return {}
  return Object.fromEntries(lookProps.map((prop) => [prop, { control: false, table: { disable: true } }]))
}
