import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const kit = 'packages/sinekit/src'
const react = ['react', '@react-three/*', 'leva', '**/react/*']
const forbid = (files, group) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
})

export default defineConfig(
  globalIgnores(['**/dist', '**/.next']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // A class gets the types of its option properties from an interface of the same name.
    files: [`${kit}/**`],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  forbid([`${kit}/flag/**`], [...react, '**/water/**']),
  forbid([`${kit}/framing/**`], [...react, '**/water/**']),
  forbid([`${kit}/water/**`], [...react, '**/flag/**']),
  forbid(
    [`${kit}/{options,time,pictures,materials,webgl,webgpu}/**`],
    [...react, '**/flag/**', '**/water/**'],
  ),
  forbid([`${kit}/react/**`], ['leva', '@react-three/drei', 'three/webgpu', 'three/tsl']),
)
