import type { ReactElement } from 'react'

/** It offers a reload, because a browser remembers that a module failed for as long as the page lives. */
export function ViewFailure(): ReactElement {
  return (
    <main>
      <div className="stage">
        <div className="stage-message" role="alert">
          <p>This view did not load. Check your connection and reload the page, or choose another view.</p>
          <button onClick={() => location.reload()}>Reload</button>
        </div>
      </div>
    </main>
  )
}
