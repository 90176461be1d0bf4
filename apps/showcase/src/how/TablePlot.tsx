import type { ReactElement } from 'react'

interface TablePlotProps {
  shifts: Int32Array
  /** The source's extent along the shift. */
  size: number
  /** What each entry moves. A table of rows is plotted down the page. */
  of: 'rows' | 'columns'
}

/** One bar for each entry of a table, beside a scale in texels. Positive is up, or to the right. */
export function TablePlot({ shifts, size, of }: TablePlotProps): ReactElement {
  const reach = size / 4
  // The tables store −1 as size − 1, so that no index is negative.
  const signed = Array.from(shifts, (shift) => (shift > size / 2 ? shift - size : shift))
  const down = of === 'rows'
  const { length } = shifts
  return (
    <div className={`plot ${of}`}>
      <div className="scale" aria-hidden>
        <span>−{reach}</span>
        <span>0</span>
        <span>+{reach}</span>
      </div>
      <svg
        role="img"
        aria-label={`The shifts of the ${of}`}
        viewBox={down ? `${-reach} 0 ${2 * reach} ${length}` : `0 ${-reach} ${length} ${2 * reach}`}
        preserveAspectRatio="none"
      >
        <path
          d={signed.map((shift, i) => (down ? `M0 ${i + 0.5}h${shift}` : `M${i + 0.5} 0v${-shift}`)).join('')}
        />
        <path className="axis" d={`M0 0${down ? 'v' : 'h'}${length}`} />
      </svg>
    </div>
  )
}
