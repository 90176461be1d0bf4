import { useRef } from 'react'
import { noticeFor, Refusal } from '../Refusal.js'
import { type Face, type OwnId, type PictureId } from '../settings.js'
import type { Subject } from '../subjects.js'
import type { Work } from '../work/useWork.js'
import { inspect } from './inspect.js'
import { addToShelf, removeFromShelf } from './shelf.js'
import { pictureOf, wearing } from './wearing.js'

export interface Pictures {
  wear: (face: Face, id: PictureId) => void
  /** Wears a file, or says why not and changes nothing. */
  add: (face: Face, file: File) => Promise<void>
  /** Takes the picture being worn off, and off the device. */
  forget: (id: OwnId) => Promise<void>
  /** For the kit's `onError`. */
  explain: (error: Error) => void
}

export function usePictures(subject: Subject, { settings, change, notify }: Work): Pictures {
  /** When the user chose what each face wears. A large file may be ready only after a later choice. */
  const chosenAt = useRef({ picture: 0, back: 0 })

  const wear = (face: Face, id: PictureId, time = performance.now()): boolean => {
    if (time < chosenAt.current[face]) return false
    chosenAt.current[face] = time
    change((now) => wearing(subject, now, face, id))
    return true
  }

  const add: Pictures['add'] = async (face, file) => {
    const time = performance.now()
    try {
      const tones = await inspect(file)
      const { id, isKept } = await addToShelf(file, tones)
      if (wear(face, id, time) && tones.length > 0 && subject.isFlag)
        notify({ text: 'This picture is see-through. Choose the colour behind it under Cloth.' })
      if (!isKept)
        throw new Refusal(`This browser would not store ${file.name}, so add it again after a reload.`)
    } catch (error) {
      notify(noticeFor(error, `This browser could not read ${file.name}.`))
    }
  }

  const forget: Pictures['forget'] = async (id) => {
    const { fileName } = pictureOf(id)!
    change((now) => {
      const front = now.picture === id ? wearing(subject, now, 'picture', subject.start.picture) : now
      return now.back === id ? wearing(subject, front, 'back', 'none') : front
    })
    if (await removeFromShelf(id)) notify({ text: `Removed ${fileName} from this browser.` })
    else
      notify({ text: `This browser’s storage is out of reach, so ${fileName} may come back.`, isError: true })
  }

  const explain: Pictures['explain'] = (error) => {
    const worn = [pictureOf(settings.picture), pictureOf(settings.back)]
    const failed = worn.find((each) => each && error.message.includes(each.url))
    notify(
      failed
        ? { text: `${failed.fileName} did not load.`, isError: true }
        : noticeFor(error, 'The preview cannot show all of these settings.'),
    )
  }

  return { wear, add, forget, explain }
}
