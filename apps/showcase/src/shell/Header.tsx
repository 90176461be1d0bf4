import { useEffect, type ReactElement } from 'react'

export interface Page {
  path: string
  title: string
}

interface HeaderProps {
  pages: Page[]
  current: Page
  paused: boolean
  onPausedChange: (paused: boolean) => void
}

export function Header({ pages, current, paused, onPausedChange }: HeaderProps): ReactElement {
  useEffect(() => void (document.title = `${current.title} · sinekit`), [current])
  return (
    <header className="header">
      <span className="brand">
        <svg viewBox="0 0 28 16" aria-hidden>
          <path d="M2 8q6-12 12 0t12 0" />
        </svg>
        <span>sinekit</span>
      </span>
      <nav aria-label="Views">
        {pages.map((page) => (
          <a
            key={page.path}
            href={`#/${page.path}`}
            aria-current={page === current ? 'page' : undefined}
            // Following the current tab would drop the settings from the address.
            onClick={(event) => page === current && event.preventDefault()}
          >
            {page.title}
          </a>
        ))}
      </nav>
      <button className="play" onClick={() => onPausedChange(!paused)}>
        <svg viewBox="0 0 12 12" aria-hidden>
          <path d={paused ? 'M2 1l9 5-9 5z' : 'M2 1h3v10H2zM7 1h3v10H7z'} />
        </svg>
        <span>{paused ? 'Play' : 'Pause'}</span>
      </button>
    </header>
  )
}
