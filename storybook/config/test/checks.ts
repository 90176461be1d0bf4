import type { Preview } from '@storybook/react-vite'
import { expect, spyOn } from 'storybook/test'
import { inject, vi } from 'vitest'
import { nameOf, type RendererName } from '../stage/renderers.ts'
import { expectToFitFrame } from './fitsFrame.ts'
import { movingPixels } from './movingPixels.ts'
import { expectRenderersToAgree } from './renderersAgree.ts'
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
    // Lower than the window, as on a docs page.
    stageHeight: 300,
    viewport: { options: { small: { name: 'Small', styles: { width: '480px', height: '320px' } } } },
  },
  initialGlobals: { renderer: inject('renderer'), viewport: { value: 'small' } },

  beforeEach() {
    const logError = spyOn(console, 'error')
    // Some pictures show the time of day.
    vi.setSystemTime('2025-01-01T10:08:42')
    return () => {
      logError.mockRestore()
      vi.useRealTimers()
    }
  },

  async afterEach(context) {
    const state = await loadedScene(context.canvasElement)
    await expect(nameOf(state.gl)).toBe(inject('renderer'))

    await expectToFitFrame(context)
    await expectRenderersToAgree(state, context)

    if (context.argTypes.shading?.control) {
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

    await expect(console.error).not.toHaveBeenCalled()
  },
}

export default checks
