import { useState, type ReactElement } from 'react'
import { Choice } from '../shell/Choice.js'
import { ColorChoice } from './ColorChoice.js'
import { PicturePicker } from './pictures/PicturePicker.js'
import type { Pictures } from './pictures/usePictures.js'
import { isSeeThrough, withClothColor } from './pictures/wearing.js'
import { presetShown, withPreset } from './presets.js'
import { rigging, type Switch } from './rigging.js'
import type { Subject } from './subjects.js'
import { Tuning } from './Tuning.js'
import type { Work } from './work/useWork.js'

interface SidebarProps {
  subject: Subject
  work: Work
  pictures: Pictures
}

export function Sidebar({ subject, work, pictures }: SidebarProps): ReactElement {
  const { settings, revision, change } = work
  const { samples, isFlag } = subject
  /** Counts changes of the cloth's colour here, which the panel shows too. */
  const [recolorings, setRecolorings] = useState(0)
  const recolor = (background?: string): void => {
    change((now) => withClothColor(now, background), 'cloth colour')
    setRecolorings(recolorings + 1)
  }
  const rig = (label: keyof typeof rigging): ReactElement => {
    const { options, shown }: Switch = rigging[label]
    return (
      <Choice
        label={label}
        options={Object.keys(options)}
        value={shown(settings)}
        onChange={(name) => change(options[name])}
      />
    )
  }

  return (
    <aside aria-label="Settings">
      <PicturePicker face="picture" worn={settings.picture} {...{ samples, pictures }} />
      <section>
        <h2>Presets</h2>
        <Choice
          label="Presets"
          options={Object.keys(subject.presets)}
          value={presetShown(subject, settings)}
          onChange={(name) => change((now) => withPreset(subject, now, name))}
        />
      </section>
      {isFlag && (
        <>
          <section>
            <h2>Pole and wind</h2>
            {rig('Pole')}
            {rig('Wind')}
          </section>
          <section>
            <h2>Cloth</h2>
            {rig('Cloth')}
            {settings.props.interactive && (
              <p className="hint">
                While it plays, brush or drag the flag, or pull it with Shift and an arrow key.
              </p>
            )}
            {[settings.picture, settings.back].some(isSeeThrough) && (
              <ColorChoice
                label="Cloth colour"
                options={{ 'Only the picture': undefined }}
                value={settings.props.background as string | undefined}
                onChange={recolor}
              />
            )}
          </section>
        </>
      )}
      <section>
        <h2>Backdrop</h2>
        <ColorChoice
          label="Backdrop"
          options={{ Dusk: undefined, White: '#ffffff', 'See-through': 'none' }}
          value={settings.backdrop}
          onChange={(backdrop) => change((now) => ({ ...now, backdrop }), 'backdrop')}
        />
      </section>
      {isFlag && <PicturePicker face="back" worn={settings.back} {...{ samples, pictures }} />}
      <section className="props">
        <h2>Props</h2>
        <p className="hint">A dimmed prop is off until you use it. Its dot switches it off again.</p>
        <Tuning key={revision + recolorings} {...{ subject, settings, change }} />
      </section>
    </aside>
  )
}
