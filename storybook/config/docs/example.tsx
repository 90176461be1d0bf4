import type { Args, StoryContext } from '@storybook/react-vite'
import type { ComponentType } from 'react'
import { joinPairs } from './pairArgs.ts'
import { pasteable } from './pasteable.ts'
import { pictureProp } from './pictureArg.ts'
import { PictureErrors } from './PictureErrors.tsx'

/** A control that is unset or cleared gives no prop. */
function propsFor(args: Args): Args {
  const props: Args = { ...joinPairs(args), map: pictureProp(args.map), backMap: pictureProp(args.backMap) }
  return Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined && value !== ''))
}

/** A story that runs an example with the controls' values as its props, and shows that same file as its source. */
export function example<Props extends object>(Example: ComponentType<Props>, source: string) {
  return {
    render: (args: Props) => (
      <PictureErrors Example={Example as ComponentType<Args>} props={propsFor(args)} />
    ),
    parameters: {
      docs: {
        source: {
          language: 'tsx',
          type: 'dynamic',
          transform: (_: string, { args, parameters }: StoryContext) =>
            pasteable(source, propsFor(args), joinPairs(parameters.defaults)),
        },
      },
    },
  }
}
