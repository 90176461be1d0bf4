import type { Preview } from '@storybook/react-vite'
import { expect, spyOn } from 'storybook/test'
import { nameOf } from '../stage/renderers.ts'
import { movingPixels } from './movingPixels.ts'
import { effectsIn, loadedScene, until } from './scene.ts'

const ENOUGH_PIXELS = 40

/** What every story must pass. */
const checks: Preview = {
  parameters: {
    // The checks draw each frame themselves.
    frameloop: 'never',
    viewport: { options: { small: { name: 'Small', styles: { width: '480px', height: '300px' } } } },
  },
  initialGlobals: { viewport: { value: 'small' } },

  beforeEach() {
    const logError = spyOn(console, 'error')
    return () => logError.mockRestore()
  },

  async afterEach(context) {
    const state = await loadedScene(context.canvasElement)
    await expect(nameOf(state.gl)).toBe(context.globals.renderer)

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
    await expect(source).not.toMatch(/\bprops\b|from '\./)
    await expect(console.error).not.toHaveBeenCalled()
  },
}

export default checks
