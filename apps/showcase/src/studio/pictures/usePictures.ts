import { useRef } from 'react'
import { isOwn, type Face, type OwnId, type PictureId } from '../settings.js'
import type { Subject } from '../subjects.js'
import type { Work } from '../work/useWork.js'
import { inspect, unreadable } from './inspect.js'
import { addToShelf, removeFromShelf } from './shelf.js'
import { pictureOf, wearing } from './wearing.js'

export interface Pictures {
  wear: (face: Face, id: PictureId) => void
  /** Wears a file, or says why not and changes nothing. */
  add: (face: Face, file: File) => Promise<void>
  /** Takes the picture being worn off, and off the device. */
  forget: (id: OwnId) => Promise<void>
  /** For the kit's `onError`. It is stricter than a browser, which shows a picture that is cut short. */
  reject: (error: Error) => Promise<void>
}

export function usePictures(subject: Subject, { settings, change, notify }: Work): Pictures {
  /** What each face wore before the last file. */
  const previous = useRef<Record<Face, PictureId>>({ picture: subject.start.picture, back: 'none' })

  const wear: Pictures['wear'] = (face, id) => change((now) => wearing(subject, now, face, id))

  const add: Pictures['add'] = async (face, file) => {
    try {
      const tones = await inspect(file)
      const { id, isKept } = await addToShelf(file, tones, [settings.picture, settings.back])
      previous.current[face] = settings[face] ?? 'none'
      wear(face, id)
      if (!isKept) throw Error(`This browser would not store ${file.name}, so add it again after a reload.`)
      if (tones.length > 0 && subject.isFlag)
        notify({ text: 'This picture is see-through, so it is on coloured cloth. Change that under Cloth.' })
    } catch (error) {
      notify({ text: (error as Error).message, isError: true })
    }
  }

  const takeOff = (id: OwnId): void => {
    let without = settings
    for (const face of ['picture', 'back'] as const) {
      const earlier = previous.current[face]
      if (settings[face] === id)
        without = wearing(subject, without, face, earlier !== id && pictureOf(earlier) ? earlier : 'none')
    }
    change(() => without)
  }

  const forget: Pictures['forget'] = async (id) => {
    const { fileName } = pictureOf(id)!
    takeOff(id)
    if (await removeFromShelf(id)) notify({ text: `Removed ${fileName} from this browser.` })
    else
      notify({ text: `This browser’s storage is out of reach, so ${fileName} may come back.`, isError: true })
  }

  const reject: Pictures['reject'] = async ({ message }) => {
    const worn = [pictureOf(settings.picture), pictureOf(settings.back)]
    const failed = worn.find((each) => each && message.includes(each.url))
    if (!failed) return notify({ text: message, isError: true })
    const { id, fileName } = failed
    if (!isOwn(id)) return notify({ text: `${fileName} did not load.`, isError: true })
    takeOff(id)
    await removeFromShelf(id)
    notify({ text: unreadable(fileName), isError: true })
  }

  return { wear, add, forget, reject }
}
