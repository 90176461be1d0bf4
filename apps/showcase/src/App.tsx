import { Suspense, useState, type ReactElement } from 'react'
import { Header } from './shell/Header.js'
import { useRoute } from './shell/useRoute.js'
import { views } from './views.js'

export function App(): ReactElement {
  const { path, query } = useRoute()
  const [paused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches)
  const view = views.find((each) => each.path === path) ?? views[0]
  return (
    <>
      <Header pages={views} current={view} paused={paused} onPausedChange={setPaused} />
      <Suspense>
        <view.View key={`${path}?${query}`} query={query} paused={paused} />
      </Suspense>
    </>
  )
}
