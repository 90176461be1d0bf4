import type { ReactElement } from 'react'
import { Flagpole, WavingFlag, type WavingFlagOptions } from 'sinekit'
import { pictureUrl } from '../pictures.js'
import { DONJON, TOWERS } from './castle.js'

/** The standard on the donjon, a smaller swallowtail on each tower, and a banner on the wall. */
export function Flags(flag: WavingFlagOptions): ReactElement {
  // Left to the wind, which gives each flag a phase of its own.
  const shared = { ...flag, phase: flag.phase || undefined }
  return (
    <>
      <Flagpole position={[DONJON.x, DONJON.height, DONJON.z]} height={6.6}>
        <WavingFlag {...shared} map={pictureUrl('crest')} />
      </Flagpole>
      {TOWERS.map(({ x, z, height, roofed }) => (
        <Flagpole key={`${x} ${z}`} position={[x, height, z]} height={roofed ? 7.6 : 6.2} scale={0.6}>
          <WavingFlag {...shared} map={pictureUrl('swallowtail')} />
        </Flagpole>
      ))}
      <WavingFlag
        map={pictureUrl('banner')}
        position={[DONJON.x, DONJON.height - 1, DONJON.z + DONJON.side / 2 + 0.3]}
        pin="top"
        anchor="pin"
        width={1.3}
        wind={0.3}
        paused={flag.paused}
        castShadow
      />
    </>
  )
}
