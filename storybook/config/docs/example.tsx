import type { Args, StoryContext } from '@storybook/react-vite'
import type { ComponentType } from 'react'
import type { RendererName } from '../stage/renderers.ts'
import { overruledControls, ownValues } from './controlledTag.ts'
import { joinArgs } from './splitArgs.ts'
import { pasteable } from './pasteable.ts'
import { pictureProp } from './pictureArg.ts'
import { PictureErrors } from './PictureErrors.tsx'

/** What the stage and the tests must know about an unusual example. */
interface Staging {
  /** Its canvas is one part of a page, and does not fill the stage. */
  partOfPage?: boolean
  /** It measures the window, so on a docs page it gets an iframe. */
  needsWindow?: boolean
  /** How long it takes to show itself. The renderers are compared after that. */
  introSeconds?: number
  /** The levels of 255 by which a renderer may differ from the others, if more than usual. Say why beside it. */
  tolerance?: Partial<Record<RendererName, number>>
}

/** A control that is unset or cleared gives no prop. */
function propsFor(args: Args): Args {
  const props: Args = { ...joinArgs(args), map: pictureProp(args.map), backMap: pictureProp(args.backMap) }
  return Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined && value !== ''))
}

/** A story that runs an example with the controls' values as its props, and shows that same file as its source. */
export function example<Props extends object>(
  Example: ComponentType<Props>,
  source: string,
  staging?: Staging,
) {
  const { args, defaults } = ownValues(source)
  return {
    args,
    render: (args: Props) => (
      <PictureErrors Example={Example as ComponentType<Args>} props={propsFor(args)} />
    ),
    argTypes: overruledControls(source),
    parameters: {
      ...staging,
      defaults,
      docs: {
        story: { inline: !staging?.needsWindow, iframeHeight: 420 },
        source: {
          language: 'tsx',
          type: 'dynamic',
          transform: (_: string, { args, parameters }: StoryContext) =>
            pasteable(source, propsFor(args), joinArgs(parameters.defaults ?? {}), staging?.partOfPage),
        },
      },
    },
  }
}
