import type { ReactElement } from 'react'
import { ClothFlag, Flagpole, WavingFlag, type ClothFlagOptions, type WavingFlagOptions } from 'sinekit'
import { pictureUrl } from '../pictures.js'
import { DONJON, TOWERS } from './castle.js'
import { MOAT } from './site.js'

/** A mast that leans out from the north-east tower. */
const BRACKET = { position: [5.8, 3, -4.9], 'rotation-z': -0.8 } as const

interface FlagsProps {
  cloth: ClothFlagOptions
  flag: WavingFlagOptions
}

/** A standard of simulated cloth, swallowtails on the towers, and banners on the wall and by the bridge. */
export function Flags({ cloth, flag }: FlagsProps): ReactElement {
  // Left to the wind, which gives each flag a phase of its own.
  const swallowtail = { ...flag, phase: flag.phase || undefined }
  const banner = { ...swallowtail, map: pictureUrl('banner'), height: undefined, amplitude: undefined }
  return (
    <>
      <Flagpole position={[DONJON.x, DONJON.height, DONJON.z]} height={7}>
        <ClothFlag {...cloth} />
      </Flagpole>
      {TOWERS.map(({ x, z, height, roofed }) => (
        <Flagpole key={`${x} ${z}`} position={[x, height, z]} height={roofed ? 4.6 : 3.7}>
          <WavingFlag {...swallowtail} />
        </Flagpole>
      ))}
      <Flagpole {...BRACKET} height={3.4} scale={0.9}>
        <WavingFlag {...swallowtail} />
      </Flagpole>
      {[-2.4, 3.9].map((x) => (
        <Flagpole key={x} mount="crossbar" position={[x, 0, MOAT.outer + 0.9]} height={3.1}>
          <WavingFlag {...banner} width={0.85} />
        </Flagpole>
      ))}
      <WavingFlag
        {...banner}
        position={[DONJON.x, DONJON.height - 1, DONJON.z + DONJON.side / 2 + 0.3]}
        pin="top"
        anchor="pin"
        width={1.3}
        wind={0.3}
        castShadow
      />
    </>
  )
}
