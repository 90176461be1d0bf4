import { useState, type ReactElement } from 'react'
import { writeQuery } from './link/format.js'
import { pictureOf } from './pictures/wearing.js'
import type { Saving } from './saving/useSaving.js'
import { fileSizes, isOwn, USUAL_FILE_SIZE, type FileSize } from './settings.js'
import { snippetFiles, writeSnippet } from './snippet.js'
import type { Subject } from './subjects.js'
import type { Work } from './work/useWork.js'

interface TakeAwayProps {
  subject: Subject
  work: Work
  saving: Saving
  /** The direction from which the preview looks. */
  from: number[]
}

/** The ways to leave with what is on the stage: a GIF, a video, a picture, a link or code. */
export function TakeAway({ subject, work, saving, from }: TakeAwayProps): ReactElement {
  const { settings, change, notify } = work
  const [linkShown, setLinkShown] = useState(false)
  const files = snippetFiles(pictureOf(settings.picture), pictureOf(settings.back))
  const downloads = new Map(Object.values(files).map(({ fileName, url }) => [fileName, url]))
  const snippet = writeSnippet(subject, settings, files, from)
  const link = new URL(`#/${subject.path}?${writeQuery(settings)}`, location.href).href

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
    const caveat = [settings.picture, settings.back].some(isOwn)
      ? ' Your own picture is not in the link, so send it separately.'
      : ''
    return copy(link, `Link copied.${caveat}`)
  }

  return (
    <section className="take-away" aria-label="Take it with you">
      <div className="row">
        {(['GIF', 'video', 'PNG'] as const).map((format) => (
          <button
            key={format}
            className={format === 'GIF' ? 'primary' : undefined}
            aria-disabled={!saving.save}
            // The second click of a double click asks for nothing more.
            onClick={({ detail }) => detail < 2 && saving.save?.(format)}
          >
            Save {format}
          </button>
        ))}
        <select
          className="field"
          aria-label="Size of the saved file"
          value={settings.size ?? USUAL_FILE_SIZE}
          onChange={({ target: { value } }) => change((now) => ({ ...now, size: value as FileSize }), 'size')}
        >
          {Object.entries(fileSizes).map(([size, use]) => (
            <option key={size} value={size}>{`${size.replace('x', ' × ')}, ${use}`}</option>
          ))}
        </select>
        <button onClick={share}>Share link</button>
        <button onClick={() => copy(snippet, 'JSX copied.')}>Copy the JSX</button>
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
      <div className="code">
        <pre tabIndex={0} role="region" aria-label="JSX">
          {snippet}
        </pre>
        <p className="hint">
          {[...downloads].map(([fileName, url]) => (
            <a key={fileName} href={url} download={fileName}>
              Download {fileName}
            </a>
          ))}
        </p>
      </div>
    </section>
  )
}
