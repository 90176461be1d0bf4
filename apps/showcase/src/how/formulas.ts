import type { FlagMode, WaterMode } from 'sinekit/core'

const rowTable = 'G[y] = round(a·W·sin 2π(y/H + t))'
const columnTable = 'F[x] = round(a·H·sin 2π(x/W + t))'

export const waterFormulas: Record<WaterMode, { rows: string; columns: string; lookUp: string }> = {
  x: { rows: rowTable, columns: 'F[x] = 0', lookUp: 'X = x + G[y]\nY = y' },
  y: { rows: 'G[y] = 0', columns: columnTable, lookUp: 'X = x\nY = y + F[x]' },
  xy: { rows: rowTable, columns: columnTable, lookUp: 'X = x + G[y]\nY = y + F[X mod W]' },
  yx: { rows: rowTable, columns: columnTable, lookUp: 'Y = y + F[x]\nX = x + G[Y mod H]' },
  quake: {
    rows: 'G[y] = ⌊a·W·(1 + sin 2π(y/2H + T))⌋',
    columns: 'F[x] = ⌊a·H·(1 + sin 2π(x/2W + T))⌋',
    lookUp: 'X = x + G[y]\nY = y + F[x]',
  },
}

export const quakeTime = 'T = ⌊128·t⌋ / 128'

export const flagFormulas: Record<FlagMode, string> = {
  x: 'z = a·sin(θ + α)',
  diagonal: 'z = a·sin(θ + α − β)',
  xy: 'z = a·sin(θ + α)\n  + a·sin(θ + π/3 + β)',
}
