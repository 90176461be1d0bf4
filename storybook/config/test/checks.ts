import type { Preview } from '@storybook/react-vite'
import { expect, spyOn } from 'storybook/test'
import { inject } from 'vitest'
import { nameOf, type RendererName } from '../stage/renderers.ts'
import { movingPixels } from './movingPixels.ts'
import { effectsIn, loadedScene, until } from './scene.ts'

declare module 'vitest' {
  interface ProvidedContext {
    renderer: RendererName
  }
}

const ENOUGH_PIXELS = 40

/** What every story must pass. */
const checks: Preview = {
  parameters: {
    // The checks draw each frame themselves.
    frameloop: 'never',
    viewport: { options: { small: { name: 'Small', styles: { width: '480px', height: '300px' } } } },
  },
  initialGlobals: { renderer: inject('renderer'), viewport: { value: 'small' } },

  beforeEach() {
    const logError = spyOn(console, 'error')
    return () => logError.mockRestore()
  },

  async afterEach(context) {
    const state = await loadedScene(context.canvasElement)
    await expect(nameOf(state.gl)).toBe(inject('renderer'))

    if (context.argTypes.shading) {
      const lights = state.scene.getObjectsByProperty('isLight', true)
      await expect(lights.length, 'lights for shading="lit"').toBeGreaterThan(0)
    }

    const effects = effectsIn(state.scene)
    for (const [index, effect] of effects.entries()) {
      // Uploads and shaders may take more frames to arrive.
      await until(() =>
        expect(movingPixels(state, effect), `pixels that effect ${index} draws and moves`).toBeGreaterThan(
          ENOUGH_PIXELS,
        ),
      )
    }

    const source: string = await context.parameters.docs.source.transform('', context)
    await expect(source).toContain("from 'sinekit'")
    await expect(source).toContain("height: '100vh'")
    await expect(source).not.toMatch(/\bprops\b|from '\./)
    await expect(console.error).not.toHaveBeenCalled()
  },
}

export default checks
