import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import Flag from '../../stories/examples/Flag.tsx'
import flagSource from '../../stories/examples/Flag.tsx?raw'
import { example } from '../docs/example.tsx'
import { Stage } from '../stage/Stage.tsx'
import { loadedScene, until } from './scene.ts'

/** More than a browser keeps contexts for. */
const STORIES_ON_PAGE = 20

export default { title: 'Stage' } satisfies Meta

export const FreesCanvasesThatLeaveTheScreen: StoryObj = {
  ...example(Flag, flagSource),
  render: (_, { globals, parameters }) => (
    <div role="feed" style={{ display: 'grid', gap: 10, height: '100%', overflow: 'auto' }}>
      {Array.from({ length: STORIES_ON_PAGE }, (_, i) => (
        <Stage key={i} renderer={globals.renderer} frameloop="never" height={parameters.stageHeight}>
          <Flag />
        </Stage>
      ))}
    </div>
  ),
  async play({ canvas, globals }) {
    const page = await until(() => canvas.getByRole('feed'))
    const seen: HTMLCanvasElement[] = []
    const holdsContext = (element: HTMLCanvasElement) =>
      globals.renderer === 'webgpu' ? element.isConnected : !element.getContext('webgl2')!.isContextLost()

    for (const stage of page.children) {
      stage.scrollIntoView()
      const { gl } = await loadedScene(stage as HTMLElement)
      seen.push(gl.domElement)
      await until(() => expect(seen.filter(holdsContext).length, 'live contexts').toBe(1))
    }
    await expect(seen).toHaveLength(STORIES_ON_PAGE)
  },
}
