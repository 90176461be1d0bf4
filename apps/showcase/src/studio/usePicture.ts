import { useCallback, useEffect, useState } from 'react'
import { pictureFile, pictureUrl } from '../pictures.js'
import type { Settings } from './link/format.js'

export interface Picture {
  id: Settings['picture']
  url?: string
  fileName?: string
}

export type PictureChoice = Settings['picture'] | File

function pictureOf(choice: PictureChoice): Picture {
  if (choice instanceof File) return { id: 'own', url: URL.createObjectURL(choice), fileName: choice.name }
  if (choice === 'none' || choice === 'own') return { id: 'none' }
  return { id: choice, url: pictureUrl(choice), fileName: pictureFile(choice) }
}

export function usePicture(first: Settings['picture']): [Picture, (choice: PictureChoice) => void] {
  const [picture, setPicture] = useState(() => pictureOf(first))
  useEffect(() => (picture.id === 'own' ? () => URL.revokeObjectURL(picture.url!) : undefined), [picture])
  return [picture, useCallback((choice) => setPicture(pictureOf(choice)), [])]
}
