import type { Args, StoryContext } from '@storybook/react-vite'
import type { ComponentType } from 'react'
import { pasteable } from './pasteable.ts'

/** Storybook's file control gives a list of URLs. */
const withPickedFiles = (args: Args): Args => ({
  ...args,
  map: picked(args.map),
  backMap: picked(args.backMap),
})
const picked = (value: unknown): unknown => (Array.isArray(value) ? value[0] : value)

const defined = (args: Args): Args =>
  Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined && value !== ''))

/** A story that runs an example with the controls' values as its props, and shows that same file as its source. */
export function example<Props extends object>(Example: ComponentType<Props>, source: string) {
  const propsFor = (args: Args) => defined(withPickedFiles(args))
  return {
    render: (args: Props) => <Example {...(propsFor(args) as Props)} />,
    parameters: {
      docs: {
        source: {
          language: 'tsx',
          type: 'dynamic',
          transform: (_: string, { args, parameters }: StoryContext) =>
            pasteable(source, propsFor(args), parameters.defaults),
        },
      },
    },
  }
}
