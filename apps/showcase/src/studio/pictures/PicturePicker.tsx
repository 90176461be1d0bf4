import { useRef, type ReactElement } from 'react'
import { pictureUrl, type PictureName } from '../../pictures.js'
import { isOwn, type Face, type PictureId } from '../settings.js'
import { shelf } from './shelf.js'
import type { Pictures } from './usePictures.js'

const wordings = {
  picture: {
    title: 'Picture',
    none: 'Built-in',
    hint: 'Or drop or paste one anywhere. It stays on your device.',
  },
  back: { title: 'Picture on the back', none: 'None', hint: 'Turn the view to see it.' },
}

interface PicturePickerProps {
  face: Face
  samples: PictureName[]
  worn?: PictureId
  pictures: Pictures
}

export function PicturePicker({ face, samples, worn = 'none', pictures }: PicturePickerProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const { title, none, hint } = wordings[face]
  const own = isOwn(worn) ? shelf.get(worn) : undefined
  const offered = [
    ...samples.map((id) => ({ id, name: id, url: pictureUrl(id) })),
    ...[...shelf.values()].map(({ id, file, url }) => ({ id, name: file.name, url })),
  ]
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div className="row samples">
        {offered.map(({ id, name, url }) => (
          <button key={id} title={name} aria-pressed={worn === id} onClick={() => pictures.wear(face, id)}>
            <img className={isOwn(id) ? 'checkered' : undefined} src={url} alt={name} />
          </button>
        ))}
        <button aria-pressed={worn === 'none'} onClick={() => pictures.wear(face, 'none')}>
          {none}
        </button>
        <button onClick={() => input.current!.click()}>Your own…</button>
      </div>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) pictures.add(face, target.files[0])
          // So that picking the same file again is a change too.
          target.value = ''
        }}
      />
      <p className="hint">
        {own ? `Wearing ${own.file.name}. ` : hint}
        {own && (
          <button className="plain" onClick={() => pictures.forget(own.id)}>
            Remove it from this browser
          </button>
        )}
      </p>
    </section>
  )
}
