/** What the wall's flags and the close-up have in common. With a `color`, a flag that has no picture is plain. */
export const cloth = { mode: 'diagonal', width: 1, amplitude: 0.055, waves: 1.4, color: '#ffffff' } as const

/** For a flag without its picture. No country's flag is grey. */
export const BLANK = '#5d5878'

/** Seen square on, a wave would not move the outline. */
export const TILT: [number, number, number] = [0.4, 0, 0]
