import { createElement } from 'react'
import { addons, types } from 'storybook/manager-api'
import { create } from 'storybook/theming'
import { CodePanel } from './codePanel/CodePanel.ts'

addons.setConfig({
  theme: create({ base: 'dark', brandTitle: 'sinekit' }),
  layout: { panelPosition: 'right' },
})

addons.register('sinekit/code', () =>
  addons.add('sinekit/code/panel', {
    title: 'Code',
    type: types.PANEL,
    render: ({ active }) => (active ? createElement(CodePanel) : null),
  }),
)
