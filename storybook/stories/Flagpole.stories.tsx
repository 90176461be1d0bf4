import type { Meta, StoryObj } from '@storybook/react-vite'
import type { FlagpoleProps } from 'sinekit'
import { poleControls, windControls } from 'sinekit/core'
import { documented } from '../config/docs/documented.ts'
import { example } from '../config/docs/example.tsx'
import CartExample from './examples/Cart.tsx'
import cartSource from './examples/Cart.tsx?raw'
import PoleExample from './examples/Pole.tsx'
import poleSource from './examples/Pole.tsx?raw'
import WallBracketExample from './examples/WallBracket.tsx'
import wallBracketSource from './examples/WallBracket.tsx?raw'

export default {
  title: 'Flagpole',
  ...documented(
    'Flagpole',
    { ...poleControls(), direction: { ...windControls().direction, optional: true } },
    'It turns the flag downwind, and also takes every `<group>` prop.',
  ),
} satisfies Meta

type Story = StoryObj<FlagpoleProps & { hasFinial?: boolean }>

const pole = example(PoleExample, poleSource)

/** With no props, the mast is sized to its flag. */
export const Raised: Story = pole

/** `hoist` raises and lowers the flag. */
export const HalfMast: Story = { ...pole, name: 'Half-mast', args: { hoist: 0.5 } }

/** `poleColor` paints the mast, and `finial` the ball on top. */
export const Painted: Story = { ...pole, args: { poleColor: '#22282e', finial: '#d8dde4' } }

/** With `finial={false}` and `foot={false}`, it is a plain staff in the ground. */
export const Staff: Story = { ...pole, args: { poleColor: '#8a5a33', hasFinial: false, foot: false } }

/** A wall bracket is a tilted mast. The cloth hangs down from it. */
export const WallBracket: Story = example(WallBracketExample, wallBracketSource)

/** With `trail`, the pole's own motion is its wind. */
export const Cart: Story = { ...example(CartExample, cartSource), args: { trail: 3.5, foot: false } }
