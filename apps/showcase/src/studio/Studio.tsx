import type { RootState } from '@react-three/fiber'
import { use, useState, type ReactElement } from 'react'
import { Orbit } from '../shell/Orbit.js'
import { Stage } from '../shell/Stage.js'
import { NoticeBar } from './NoticeBar.js'
import { loadShelf } from './pictures/shelf.js'
import { useIncomingFile } from './pictures/useIncomingFile.js'
import { usePictures } from './pictures/usePictures.js'
import { useSaving } from './saving/useSaving.js'
import { FIELD_OF_VIEW, viewpointFrom } from './scene/aim.js'
import { FileFrame } from './scene/FileFrame.js'
import { Framing } from './scene/Framing.js'
import { Scene } from './scene/Scene.js'
import { mainPart } from './settings.js'
import { Sidebar } from './Sidebar.js'
import './studio.css'
import type { Subject } from './subjects.js'
import { TakeAway } from './TakeAway.js'
import { UndoButtons } from './work/UndoButtons.js'
import { useWork } from './work/useWork.js'

interface StudioProps {
  subject: Subject
  paused: boolean
}

export function Studio({ subject, paused }: StudioProps): ReactElement {
  // The address may name one of the user's pictures.
  use(loadShelf())
  const work = useWork(subject)
  const { settings, notice, notify } = work
  const { props, pole, wind } = settings
  const { name } = mainPart(subject, settings)
  const pictures = usePictures(subject, work)
  const dragging = useIncomingFile((file) => pictures.add('picture', file))

  const [view, setView] = useState<RootState>()
  const [viewpoint, setViewpoint] = useState(() => viewpointFrom(subject.cameraPosition))
  const [from, setFrom] = useState<number[]>(subject.cameraPosition)
  const saving = useSaving({ subject, settings, viewpoint }, view, notify)
  const isHeld = paused || !!props.paused || !!saving.job
  const reset = (): void => {
    work.reset()
    setViewpoint(viewpointFrom(subject.cameraPosition))
  }

  return (
    <main className="studio" data-dragging={dragging}>
      <div className="preview">
        <FileFrame settings={settings}>
          <Stage
            label={`A preview of ${name}. Arrow keys turn the view.`}
            camera={{ position: subject.cameraPosition, fov: FIELD_OF_VIEW }}
            paused={isHeld}
            resetKeys={[settings]}
            onCreated={setView}
          >
            <Scene
              {...{ subject, settings }}
              overrides={{ props: { paused: isHeld, onError: pictures.explain } }}
            />
            <Orbit makeDefault minDistance={2} maxDistance={150} />
            <Framing
              shape={JSON.stringify([props.pin, props.anchor, props.furl, props.wind, pole, wind])}
              viewpoint={viewpoint}
              onTurned={setFrom}
            />
          </Stage>
        </FileFrame>
        <h1>{`<${name}>`}</h1>
        <UndoButtons work={work} onReset={reset} />
        <NoticeBar {...{ notice, notify }} />
        {saving.job && (
          <div className="recording">
            <progress aria-label="Recording the loop" value={saving.job.progress} />
            <button onClick={saving.job.cancel}>Cancel</button>
          </div>
        )}
      </div>
      <Sidebar {...{ subject, work, pictures }} />
      <TakeAway {...{ subject, work, saving, from }} />
    </main>
  )
}
