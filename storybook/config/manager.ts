import { createElement } from 'react'
import { addons, types } from 'storybook/manager-api'
import { create } from 'storybook/theming'
import { CodePanel } from './codePanel/CodePanel.ts'

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'sinekit' }),
  layout: { panelPosition: 'right' },
})

// This takes the id of Storybook's own Code panel, which would otherwise show beside it until a story has loaded.
addons.register('sinekit/code', () =>
  addons.add('storybook/docs/panel', {
    title: 'Code',
    type: types.PANEL,
    render: ({ active }) => (active ? createElement(CodePanel) : null),
  }),
)
