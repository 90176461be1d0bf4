import type { RootState } from '@react-three/fiber'
import { useState, type ReactElement } from 'react'
import { Choice } from '../shell/Choice.js'
import { Orbit } from '../shell/Orbit.js'
import { Panel } from '../shell/Panel.js'
import { Stage } from '../shell/Stage.js'
import { Backdrop } from './Backdrop.js'
import { FIELD_OF_VIEW, Framing } from './Framing.js'
import { openingFor } from './link/opening.js'
import { useLoopExport } from './loop/useLoopExport.js'
import { PicturePicker } from './PicturePicker.js'
import { presetShown } from './presetShown.js'
import './studio.css'
import type { Subject } from './subjects.js'
import { TakeAway } from './TakeAway.js'
import { useIncomingFile } from './useIncomingFile.js'
import { useNotice } from './useNotice.js'
import { usePicture, type PictureChoice } from './usePicture.js'
import { useTuning } from './useTuning.js'

interface StudioProps {
  subject: Subject
  query: string
  paused: boolean
}

export function Studio({ subject, query, paused }: StudioProps): ReactElement {
  const [opening] = useState(() => openingFor(query, subject))

  const [picture, setPicture] = usePicture(opening.picture)
  const [back, setBack] = usePicture(opening.back ?? 'none')
  const maps = { map: picture.url, ...(back.url && { backMap: back.url }) }
  const { store, props, replace } = useTuning(subject, opening.props)
  const settings = JSON.stringify(props)
  const [notice, notify] = useNotice(opening.notice, settings)
  const [view, setView] = useState<RootState>()
  const loop = useLoopExport(subject, { ...props, ...maps }, notify)

  const choose = (choice: PictureChoice, set = setPicture): void => {
    notify(undefined)
    set(choice)
  }
  const dragging = useIncomingFile(choose)
  const reject = ({ message }: Error): void => {
    const [{ fileName }, set] =
      back.url && message.includes(back.url) ? [back, setBack] : [picture, setPicture]
    notify({ text: `${fileName}: ${message}`, isError: true })
    set('none')
  }
  const applyPreset = (name: string): void => {
    replace(subject.presets[name].props)
    if (subject.presets[name].builtIn) choose('none')
  }

  return (
    <main className="studio" data-dragging={dragging}>
      <div className="preview">
        <Stage
          label={`A preview of ${subject.name}. Arrow keys turn the view.`}
          camera={{ position: subject.cameraPosition, fov: FIELD_OF_VIEW }}
          resetKeys={[settings]}
          onCreated={setView}
        >
          <Backdrop />
          <Framing distance={Math.hypot(...subject.cameraPosition)} wind={props.wind}>
            <subject.Component
              {...props}
              {...maps}
              onError={reject}
              paused={paused || !!props.paused || !!loop.job}
            />
          </Framing>
          <Orbit minDistance={2} maxDistance={24} />
        </Stage>
        <h1>{`<${subject.name}>`}</h1>
        <p className="notice" role="status" data-error={notice?.isError}>
          {notice?.text}
        </p>
      </div>
      <aside aria-label="Settings">
        <PicturePicker face="front" samples={subject.samples} picture={picture} onChoose={choose} />
        <section>
          <h2>Presets</h2>
          <Choice
            label="Presets"
            options={Object.keys(subject.presets)}
            value={presetShown(subject, props)}
            onChange={applyPreset}
          />
        </section>
        {subject.hasBack && (
          <PicturePicker
            face="back"
            samples={subject.samples}
            picture={back}
            onChoose={(choice) => choose(choice, setBack)}
          />
        )}
        <section className="props">
          <h2>Props</h2>
          <p className="hint">A dot before a name switches that prop on.</p>
          <Panel store={store} />
        </section>
      </aside>
      <TakeAway {...{ subject, props, picture, back, view, loop, notify }} />
    </main>
  )
}
