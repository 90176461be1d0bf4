import type { ReactElement } from 'react'
import { FlagLesson } from './FlagLesson.js'
import './how.css'
import { WaterLesson } from './WaterLesson.js'

export function HowItWorks({ paused }: { paused: boolean }): ReactElement {
  return (
    <main className="how">
      <h1>How it works</h1>
      <p className="hint">The library’s own classes draw both figures. Drag t to look closely.</p>
      <WaterLesson paused={paused} />
      <FlagLesson paused={paused} />
    </main>
  )
}
