/** What the wall's flags and the close-up have in common. */
export const cloth = { mode: 'diagonal', width: 1, amplitude: 0.055, waves: 1.4 } as const

const GREY = [93, 88, 120, 255]
/** The picture of a flag whose own has not loaded. No country's flag is grey. */
export const BLANK = { data: new Uint8Array(4 * 3 * 4).map((_, i) => GREY[i % 4]), width: 4, height: 3 }

/** Seen square on, a wave would not move the outline. */
export const TILT: [number, number, number] = [0.4, 0, 0]
