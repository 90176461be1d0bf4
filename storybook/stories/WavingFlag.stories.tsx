import type { Meta, StoryObj } from '@storybook/react-vite'
import type { WavingFlagProps } from 'sinekit'
import { flagControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import { picture } from '../config/docs/pictureArg.ts'
import ArtistsBannerExample from './examples/ArtistsBanner.tsx'
import artistsBannerSource from './examples/ArtistsBanner.tsx?raw'
import BacklitExample from './examples/Backlit.tsx'
import backlitSource from './examples/Backlit.tsx?raw'
import FlagExample from './examples/Flag.tsx'
import flagSource from './examples/Flag.tsx?raw'
import LitFlagExample from './examples/LitFlag.tsx'
import litFlagSource from './examples/LitFlag.tsx?raw'
import LogoExample from './examples/Logo.tsx'
import logoSource from './examples/Logo.tsx?raw'
import SatinExample from './examples/Satin.tsx'
import satinSource from './examples/Satin.tsx?raw'
import SeaExample from './examples/Sea.tsx'
import seaSource from './examples/Sea.tsx?raw'
import TasselsExample from './examples/Tassels.tsx'
import tasselsSource from './examples/Tassels.tsx?raw'
import ToonExample from './examples/Toon.tsx'
import toonSource from './examples/Toon.tsx?raw'
import WallBannerExample from './examples/WallBanner.tsx'
import wallBannerSource from './examples/WallBanner.tsx?raw'

export default {
  title: 'WavingFlag',
  ...documented(
    'WavingFlag',
    flagControls(),
    'It lies in the XY plane, facing +z, and also takes every `<mesh>` prop.',
  ),
} satisfies Meta

type Story = StoryObj<WavingFlagProps>

const flag = example(FlagExample, flagSource)

/** With no props, one wave travels along x. */
export const ModeX: Story = { ...flag, name: 'Mode x' }

/** The crests lean, because the angle changes with both x and y. */
export const ModeDiagonal: Story = { ...flag, name: 'Mode diagonal', args: { mode: 'diagonal' } }

/** One wave along x and one along y, added together. */
export const ModeXY: Story = { ...flag, name: 'Mode xy', args: { mode: 'xy' } }

/** `map` takes a URL, and the flag takes the picture's aspect. Pick a file of your own in the controls. */
export const Picture: Story = {
  ...flag,
  name: 'Picture from a file',
  args: { map: picture('sunrise.svg'), mode: 'diagonal', pin: 'left', amplitude: 0.18, width: 3.8 },
}

/** `background` puts cloth under a see-through logo, and `padding` keeps some of it clear on every side. */
export const Logo: Story = { ...example(LogoExample, logoSource), name: 'A logo, with padding' }

/** The wind blows the banner toward the wall. Turn `wall` off in the controls, and the cloth goes through it. */
export const Wall: Story = { ...example(WallBannerExample, wallBannerSource), name: 'A banner on a wall' }

/** `furl` rolls the cloth up toward its pinned edge. Drag it from 1 to 0 in the controls for a reveal. */
export const Furled: Story = {
  ...flag,
  args: { map: picture('sunrise.svg'), furl: 0.35, pin: 'top', wind: 0.4, shading: 'lit' },
}

/** `getPointAt` and `getNormalAt` say where the cloth is drawn, so that other things can ride on it. */
export const Tassels: Story = {
  ...example(TasselsExample, tasselsSource),
  args: { map: picture('sunrise.svg'), pin: 'top', wind: 0.6, shading: 'lit' },
}

/** The shadow waves with the flag and has the picture's holes. A cut-out needs no extra prop. */
export const Lit: Story = {
  ...example(LitFlagExample, litFlagSource),
  name: 'Lit, with a cut-out',
  args: { map: picture('swallowtail.svg'), shading: 'lit', mode: 'diagonal', pin: 'left', amplitude: 0.22 },
}

/** With `translucency`, light from behind shows through the cloth. */
export const Backlit: Story = {
  ...example(BacklitExample, backlitSource),
  name: 'Against the sun',
  args: { wind: 0.8, shading: 'lit', translucency: 0.7 },
}

/** Any material can be a child. This one is physical, with sheen, and the picture is a canvas that is redrawn. */
export const Satin: Story = {
  ...example(SatinExample, satinSource),
  name: 'Satin, with live text',
  args: { wind: 0.9, width: 3.8, height: 2.4 },
}

/** A toon material gets its bands from the cloth's true normals. */
export const Toon: Story = {
  ...example(ToonExample, toonSource),
  args: { map: picture('sunrise.svg'), wind: 0.8 },
}

/** A given geometry keeps its outline, thickness and UVs. With a glTF, pass its node's geometry and material. */
export const ArtistsBanner: Story = {
  ...example(ArtistsBannerExample, artistsBannerSource),
  name: 'An artist’s banner',
  args: { wind: 0.55, pin: 'top' },
}

/** The same shader laid flat, with dense and shallow waves. */
export const WaterSurface: Story = {
  ...example(SeaExample, seaSource),
  name: 'As a water surface',
  args: {
    map: picture('sea.jpg'),
    mode: 'xy',
    width: 8,
    waves: 7,
    amplitude: 0.05,
    speed: 0.375,
    shading: 'lit',
    roughness: 0.25,
  },
}
