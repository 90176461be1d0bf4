import type { RootState } from '@react-three/fiber'
import { useState, type ReactElement } from 'react'
import { writeQuery } from './link/format.js'
import type { LoopExport } from './loop/useLoopExport.js'
import type { Notify } from './useNotice.js'
import type { Props } from './props.js'
import { capturePng, saveFile } from './save.js'
import { writeSnippet } from './snippet.js'
import type { Subject } from './subjects.js'
import type { Picture } from './usePicture.js'

interface TakeAwayProps {
  subject: Subject
  props: Props
  picture: Picture
  back: Picture
  /** Missing until the canvas exists. */
  view?: RootState
  loop: LoopExport
  notify: Notify
}

/** The ways to leave with what is on the stage: code, a link, a picture or a video. */
export function TakeAway({ subject, props, picture, back, view, loop, notify }: TakeAwayProps): ReactElement {
  const [linkShown, setLinkShown] = useState(false)
  const snippet = writeSnippet(subject.name, props, picture.fileName, back.fileName)
  const query = writeQuery({ picture: picture.id, back: back.id === 'none' ? undefined : back.id, props })
  const link = new URL(`#/${subject.path}?${query}`, location.href).href

  const copy = async (text: string, done: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text)
      notify({ text: done })
    } catch {
      notify({
        text: 'The browser refused to copy. Select the text below and copy it yourself.',
        isError: true,
      })
    }
  }
  const share = (): Promise<void> => {
    setLinkShown(true)
    const caveat = [picture.id, back.id].includes('own')
      ? ' Your own picture is not in the link, so send it separately.'
      : ''
    return copy(link, `Link copied.${caveat}`)
  }
  const savePng = async (): Promise<void> => {
    const png = await capturePng(view!)
    if (png) saveFile(png, `sinekit-${subject.path}.png`)
    notify(png ? { text: 'PNG saved.' } : { text: 'The browser could not make a PNG.', isError: true })
  }

  return (
    <section className="take-away" aria-label="Take it with you">
      <div className="row">
        <button className="primary" onClick={() => copy(snippet, 'JSX copied.')}>
          Copy the JSX
        </button>
        <button onClick={share}>Share link</button>
        <button disabled={!view} onClick={savePng}>
          Save PNG
        </button>
        <button disabled={!view} onClick={() => (loop.job ? loop.job.cancel() : loop.start(view!))}>
          {loop.job ? 'Cancel' : 'Save loop'}
        </button>
        {loop.job && <progress aria-label="Recording the loop" value={loop.job.progress} />}
        {linkShown && (
          <input
            className="field"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
      </div>
      <pre tabIndex={0} role="region" aria-label="JSX">
        {snippet}
      </pre>
    </section>
  )
}
