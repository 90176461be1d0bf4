import { useRef, type ReactElement } from 'react'
import { pictureUrl, type PictureName } from '../pictures.js'
import type { Picture, PictureChoice } from './usePicture.js'

const wordings = {
  front: {
    title: 'Picture',
    none: 'Built-in',
    hint: 'Or drop or paste one anywhere. It stays on your device.',
  },
  back: { title: 'Picture on the back', none: 'None', hint: 'Turn the view to see it.' },
}

interface PicturePickerProps {
  face: keyof typeof wordings
  samples: PictureName[]
  picture: Picture
  onChoose: (choice: PictureChoice) => void
}

export function PicturePicker({ face, samples, picture, onChoose }: PicturePickerProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const { title, none, hint } = wordings[face]
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div className="row samples">
        {samples.map((name) => (
          <button key={name} aria-pressed={picture.id === name} onClick={() => onChoose(name)}>
            <img src={pictureUrl(name)} alt={name} />
          </button>
        ))}
        <button aria-pressed={picture.id === 'none'} onClick={() => onChoose('none')}>
          {none}
        </button>
        <button aria-pressed={picture.id === 'own'} onClick={() => input.current!.click()}>
          Your own…
        </button>
      </div>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0])
          // So that picking the same file again is a change too.
          target.value = ''
        }}
      />
      <p className="hint">{picture.id === 'own' ? `Wearing ${picture.fileName}.` : hint}</p>
    </section>
  )
}
