import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { sourceAlias } from '../../tools/sourceAlias.js'

export default defineConfig({
  // With hash routes, this lets the build run under any path.
  base: './',
  plugins: [react()],
  resolve: { alias: sourceAlias, dedupe: ['three', 'react', '@react-three/fiber', 'leva'] },
  // Pictures stay files, and three.js alone is past the default chunk limit.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
})
