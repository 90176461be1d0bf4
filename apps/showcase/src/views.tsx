import { lazy, type ComponentType } from 'react'
import { Dive } from './dive/Dive.js'
import { HowItWorks } from './how/HowItWorks.js'
import { Keep } from './keep/Keep.js'
import type { Page } from './shell/Header.js'
import { Studio } from './studio/Studio.js'
import { flagSubject, waterSubject } from './studio/subjects.js'

// It names 271 files, each of which is a request to the development server.
const World = lazy(async () => ({ default: (await import('./world/World.js')).World }))

interface ViewProps {
  paused: boolean
}

export const views: (Page & { View: ComponentType<ViewProps> })[] = [
  { path: '', title: 'Keep', View: Keep },
  { path: flagSubject.path, title: 'Flag', View: (props) => <Studio subject={flagSubject} {...props} /> },
  { path: waterSubject.path, title: 'Water', View: (props) => <Studio subject={waterSubject} {...props} /> },
  { path: 'dive', title: 'Dive', View: Dive },
  { path: 'world', title: 'World', View: World },
  { path: 'how', title: 'How it works', View: HowItWorks },
]
