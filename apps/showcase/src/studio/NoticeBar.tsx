import type { ReactElement } from 'react'

export interface Notice {
  text: string
  isError?: boolean
}

export type Notify = (notice: Notice | undefined) => void

/** It stays in the page while it is empty, so that a screen reader hears what appears in it. */
export function NoticeBar({ notice, notify }: { notice?: Notice; notify: Notify }): ReactElement {
  return (
    <div className="notice" data-error={notice?.isError}>
      <p role="status">{notice?.text}</p>
      {notice && <button className="dismiss" aria-label="Dismiss" onClick={() => notify(undefined)} />}
    </div>
  )
}
