import type { Args } from '@storybook/react-vite'
import { useState, type ComponentType } from 'react'
import { Note } from '../stage/Note.tsx'
import { pickedFileNames } from './pictureArg.ts'

/** Runs an example, and says so for as long as one of its pictures is a file that failed. */
export function PictureErrors({ Example, props }: { Example: ComponentType<Args>; props: Args }) {
  const [failedUrls, setFailedUrls] = useState<string[]>([])
  const pictures = Object.keys(pickedFileNames).filter((name) => name in props)
  const failed = pictures.filter((name) => failedUrls.includes(props[name]))

  function onError(error: Error) {
    const urls = pictures.map((name) => props[name]).filter((url) => error.message.includes(url))
    if (urls.length) setFailedUrls((earlier) => [...earlier, ...urls])
    else console.error(error)
  }

  return (
    <>
      <Example {...props} {...(pictures.length > 0 && { onError })} />
      {failed.length > 0 && (
        <Note role="alert">
          The file for {failed.join(' and ')} could not be drawn: it is damaged, too large or not a picture.
          Pick a PNG, JPEG, WebP or SVG.
        </Note>
      )}
    </>
  )
}
