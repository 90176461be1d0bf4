import { createElement } from 'react'
import { STORY_PREPARED } from 'storybook/internal/core-events'
import { addons, types } from 'storybook/manager-api'
import { create } from 'storybook/theming'
import { CodePanel } from './codePanel/CodePanel.ts'
import { forgetPickedFilesOnReset } from './docs/forgetPickedFiles.ts'

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'sinekit' }),
  layout: { panelPosition: 'right' },
})

// This is the id of Storybook's own Code panel, which would otherwise show beside it until a story has loaded.
const CODE_PANEL = 'storybook/docs/panel'

addons.register('sinekit/code', (api) => {
  addons.add(CODE_PANEL, {
    title: 'Code',
    type: types.PANEL,
    render: ({ active }) => (active ? createElement(CodePanel) : null),
  })
  // Storybook keeps Controls selected for a story that has none, and so shows no panel at all.
  api.on(STORY_PREPARED, ({ parameters }) => parameters.controls?.disable && api.setSelectedPanel(CODE_PANEL))
})

addons.register('sinekit/files', () => forgetPickedFilesOnReset(addons.getChannel()))
