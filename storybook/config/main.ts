import { join } from 'node:path'
import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig } from 'vite'
import { sourceAlias } from '../../tools/sourceAlias.js'
import { propDocs } from './vite/propDocs.ts'
import { stageImports } from './vite/stageImports.ts'

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/*.stories.tsx', process.env.VITEST ? 'test/*.stories.tsx' : '../stories/*.mdx'],
  previewAnnotations: [
    join(import.meta.dirname, process.env.VITEST ? 'test/checks.ts' : 'stage/firstRenderer.ts'),
  ],
  addons: ['@storybook/addon-docs'],
  staticDirs: [
    { from: '../stories/pictures', to: '/pictures' },
    { from: '../node_modules/flag-icons/flags/4x3', to: '/flags' },
    { from: '../node_modules/flag-icons/LICENSE', to: '/flag-icons-license.txt' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  features: {
    actions: false,
    backgrounds: false,
    interactions: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
  // propDocs reads the types instead, because it can also describe a hook.
  typescript: { reactDocgen: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [propDocs(), stageImports()],
      resolve: { alias: sourceAlias },
      // A dependency that Vite discovers late makes it reload the page, even in the middle of a test.
      optimizeDeps: {
        include: [
          '@react-three/drei',
          '@react-three/fiber',
          'prettier/plugins/babel',
          'prettier/plugins/estree',
          'prettier/standalone',
          'react-dom',
          'react/jsx-dev-runtime',
          'storybook/internal/core-events',
          'storybook/preview-api',
          'storybook/test',
          'storybook/theming',
          'three',
          'three/tsl',
          'three/webgpu',
        ],
      },
      // The kit's 'use client' means nothing in this bundle.
      build: { chunkSizeWarningLimit: 4000, rolldownOptions: { checks: { moduleLevelDirective: false } } },
    }),
}

export default config
