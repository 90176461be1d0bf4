import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Settings } from '../../src/studio/settings.js'
import { asBeginning, record, redo, undo, worthKeeping, type History } from '../../src/studio/work/history.js'

const state = (work: number, step: number): Settings => ({ picture: 'none', props: { work, step } })

test('after any steps, the last edit of every work is worth keeping', () => {
  const moves = fc.array(fc.constantFrom('edit', 'begin', 'undo', 'undo', 'redo'), {
    maxLength: 30,
    size: 'max',
  })
  fc.assert(
    fc.property(moves, (moves) => {
      let history: History = { past: [], present: asBeginning(state(0, 0)), future: [], revision: 0 }
      const latest = [history.present]
      for (const [i, move] of moves.entries()) {
        if (move === 'undo' || move === 'redo') history = { undo, redo }[move](history)
        else {
          const work = move === 'edit' ? (history.present.props.work as number) : latest.length
          latest[work] = state(work, i + 1)
          history = record(history, move === 'edit' ? latest[work] : asBeginning(latest[work]))
        }
        expect(worthKeeping(history)).toEqual(expect.arrayContaining(latest))
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
