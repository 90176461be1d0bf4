import type { Preview } from '@storybook/react-vite'

// Not in preview.tsx, whose globals would override those of the tests.
export default { initialGlobals: { renderer: 'webgl' } } satisfies Preview
