import { Suspense, useLayoutEffect, type ReactElement } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Header } from './shell/Header.js'
import { usePaused } from './shell/usePaused.js'
import { useRoute } from './shell/useRoute.js'
import { ViewFailure } from './shell/ViewFailure.js'
import { views } from './views.js'

export function App(): ReactElement {
  const { path } = useRoute()
  const [paused, setPaused] = usePaused()
  const view = views.find((each) => each.path === path) ?? views[0]
  useLayoutEffect(() => void scrollTo(0, 0), [view])
  return (
    <>
      <Header pages={views} current={view} paused={paused} onPausedChange={setPaused} />
      <ErrorBoundary key={view.path} FallbackComponent={ViewFailure}>
        <Suspense>
          <view.View paused={paused} />
        </Suspense>
      </ErrorBoundary>
    </>
  )
}
