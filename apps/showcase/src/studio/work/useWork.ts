import { useMemo, useState, useSyncExternalStore } from 'react'
import { writeQuery } from '../link/format.js'
import { openingFor, withPicturesAtHand, type Opening } from '../link/opening.js'
import type { Notice, Notify } from '../NoticeBar.js'
import { shelf, watchShelf } from '../pictures/shelf.js'
import { tidySettings, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'
import { asBeginning, record, redo, undo, worthKeeping, type History } from './history.js'
import { keepWork, keptWorks } from './keptWorks.js'
import { queryInAddress, useAddress } from './useAddress.js'

/** With a `control`, the change is one that the control already shows, and may be part of a drag. */
export type Change = (edit: (settings: Settings) => Settings, control?: string) => void

export interface Work {
  settings: Settings
  revision: number
  change: Change
  /** Starts a new work from the defaults. */
  reset: () => void
  /** Each is missing while there is no such step. */
  undo?: () => void
  redo?: () => void
  /** It stands until it is dismissed, or the settings change. */
  notice?: Notice
  notify: Notify
}

/** Each studio's history, which outlasts a visit to another view. */
const histories = new Map<Subject, History>()

const begin = (history: History, opened: Settings): History => record(history, asBeginning(opened))

/** The works on this device as steps, so that Undo leads back through them. */
function keptHistory(subject: Subject): History {
  const works = keptWorks(subject.path).map((query) => asBeginning(openingFor(query, subject).settings))
  return { present: works.pop() ?? asBeginning(subject.start), past: works, future: [], revision: 0 }
}

const atHand = (settings: Settings, subject: Subject): Opening =>
  withPicturesAtHand(settings, subject, (id) => shelf.has(id))

/** Opens any link over the user's work. One that is only looked at is not kept on the device. */
function open(subject: Subject, query?: string): { history: History; notice?: Notice } {
  const earlier = histories.get(subject) ?? keptHistory(subject)
  const link = query ? openingFor(query, subject) : undefined
  const history = link ? begin(earlier, link.settings) : earlier
  histories.set(subject, history)
  return { history, notice: link?.notice ?? atHand(history.present, subject).notice }
}

/** A studio's settings, kept in the address and on the device. */
export function useWork(subject: Subject): Work {
  const [first] = useState(() => open(subject, queryInAddress(subject.path)))
  const [history, setHistory] = useState(first.history)
  const [notice, notify] = useState(first.notice)
  const pictureIds = useSyncExternalStore(watchShelf, () => [...shelf.keys()].join(' '))
  const { settings } = useMemo(
    () => withPicturesAtHand(history.present, subject, (id) => pictureIds.split(' ').includes(id)),
    [history, subject, pictureIds],
  )

  useAddress(subject.path, writeQuery(history.present), (query) => {
    const opened = open(subject, query)
    setHistory(opened.history)
    notify(opened.notice)
  })

  const step = (move: (history: History) => History): void => {
    const before = histories.get(subject)!
    const after = move(before)
    notify(move === undo || move === redo ? atHand(after.present, subject).notice : undefined)
    if (after === before) return
    const needed = worthKeeping(after).map(writeQuery)
    const replaced = worthKeeping(before)
      .map(writeQuery)
      .filter((query) => !needed.includes(query))
    keepWork(subject.path, writeQuery(after.present), replaced)
    histories.set(subject, after)
    setHistory(after)
  }
  return {
    settings,
    revision: history.revision,
    change(edit, control) {
      const gesture = control ? { control, time: performance.now() } : undefined
      // It edits the work itself, so a picture that is not on this device stays in it.
      step((now) => record(now, tidySettings(subject, edit(now.present)), gesture))
    },
    reset: () => step((now) => begin(now, subject.start)),
    undo: history.past.length > 0 ? () => step(undo) : undefined,
    redo: history.future.length > 0 ? () => step(redo) : undefined,
    notice,
    notify,
  }
}
