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
  const wear: Pictures['wear'] = (face, id) => change((now) => wearing(subject, now, face, id))

  const add: Pictures['add'] = async (face, file) => {
    try {
      const tones = await inspect(file)
      const { id, isKept } = await addToShelf(file, tones)
      wear(face, id)
      if (!isKept) throw Error(`This browser would not store ${file.name}, so add it again after a reload.`)
      if (tones.length > 0 && subject.isFlag)
        notify({ text: 'This picture is see-through. Choose the colour behind it under Cloth.' })
    } catch (error) {
      notify({ text: (error as Error).message, isError: true })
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

  const explain: Pictures['explain'] = ({ message }) => {
    const worn = [pictureOf(settings.picture), pictureOf(settings.back)]
    const failed = worn.find((each) => each && message.includes(each.url))
    notify({ text: failed ? `${failed.fileName} did not load.` : message, isError: true })
  }

  return { wear, add, forget, explain }
}
