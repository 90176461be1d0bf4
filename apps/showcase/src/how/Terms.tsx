import { Fragment, type ReactElement } from 'react'

/** What each symbol of a formula stands for. */
export function Terms({ meanings }: { meanings: Record<string, string> }): ReactElement {
  return (
    <dl className="terms hint">
      {Object.entries(meanings).map(([symbol, meaning]) => (
        <Fragment key={symbol}>
          <dt>{symbol}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  )
}
