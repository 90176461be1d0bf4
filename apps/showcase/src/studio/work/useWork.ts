import { useEffect, useState } from 'react'
import { recall, remember } from '../../shell/deviceMemory.js'
import { writeQuery } from '../link/format.js'
import { openingFor, type Opening } from '../link/opening.js'
import type { Notice, Notify } from '../NoticeBar.js'
import { shelf } from '../pictures/shelf.js'
import { tidySettings, type Settings } from '../settings.js'
import type { Subject } from '../subjects.js'
import { record, redo, undo, type History } from './history.js'
import { queryInAddress, useAddress } from './useAddress.js'

/** With a `control`, the change is one that the control already shows, and may be part of a drag. */
export type Change = (edit: (settings: Settings) => Settings, control?: string) => void

export interface Work {
  settings: Settings
  revision: number
  change: Change
  /** Each is missing while there is no such step. */
  undo?: () => void
  redo?: () => void
  /** It stands until it is dismissed, or the settings change. */
  notice?: Notice
  notify: Notify
}

/** Each studio's history, for a return to it from another view. */
const histories = new Map<Subject, History>()

const open = (query: string, subject: Subject): Opening => openingFor(query, subject, (id) => shelf.has(id))

/** The user's earlier work, with any link in the address as one more step, so that Undo leads back. */
function resume(subject: Subject): { history: History; notice?: Notice } {
  const { settings: present } = open(`${recall(`studio/${subject.path}`) ?? ''}`, subject)
  const history = histories.get(subject) ?? { past: [], present, future: [], revision: 0 }
  const query = queryInAddress(subject.path)
  if (!query) return { history }
  const { settings, notice } = open(query, subject)
  return { history: record(history, settings), notice }
}

/** A studio's settings, kept in the address and on the device. */
export function useWork(subject: Subject): Work {
  const [first] = useState(() => resume(subject))
  const [history, setHistory] = useState(first.history)
  const [notice, notify] = useState(first.notice)
  const [isOwnWork, setIsOwnWork] = useState(false)
  const query = writeQuery(history.present)

  useEffect(() => void histories.set(subject, history), [subject, history])
  useEffect(() => {
    // A link that is only looked at does not replace the user's work.
    if (isOwnWork) remember(`studio/${subject.path}`, query)
  }, [subject, query, isOwnWork])
  useAddress(subject.path, query, (linked) => {
    const opening = open(linked, subject)
    setHistory((now) => record(now, opening.settings))
    setIsOwnWork(false)
    notify(opening.notice)
  })

  const step = (move: (history: History) => History): void => {
    setHistory(move)
    setIsOwnWork(true)
    notify(undefined)
  }
  return {
    settings: history.present,
    revision: history.revision,
    change(edit, control) {
      const gesture = control ? { control, time: performance.now() } : undefined
      step((now) => record(now, tidySettings(subject, edit(now.present)), gesture))
    },
    undo: history.past.length > 0 ? () => step(undo) : undefined,
    redo: history.future.length > 0 ? () => step(redo) : undefined,
    notice,
    notify,
  }
}
