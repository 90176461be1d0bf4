import { sizeWithSide } from './texels.js'

/** The longer side that an SVG is given, whatever size it states. */
const SVG_SIDE = 2048

/** Unlike `DOMParser`, this takes bytes, so it honours the file's own encoding. */
function parse(url: string): Promise<Document | null> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest()
    request.open('GET', url)
    request.overrideMimeType('image/svg+xml')
    request.onloadend = () => resolve(request.responseXML)
    request.send()
  })
}

/** In pixels, or 0 for a missing, percentage or font-relative length (unit types 2 to 4). */
const absolute = ({ baseVal }: SVGAnimatedLength): number =>
  baseVal.unitType === 1 || baseVal.unitType > 4 ? baseVal.value : 0

/** Returns the SVG as a data URL, with a view box and a large explicit size of its true aspect. */
export async function scalableSvg(url: string): Promise<string> {
  const svg = (await parse(url))?.documentElement
  if (!(svg instanceof SVGSVGElement)) throw Error('it is not well-formed SVG with an xmlns attribute')

  const stated = { width: absolute(svg.width), height: absolute(svg.height) }
  if (!svg.viewBox.baseVal?.width)
    svg.setAttribute('viewBox', `0 0 ${stated.width || 300} ${stated.height || 150}`)
  const view = svg.viewBox.baseVal
  const size = stated.width && stated.height ? stated : view
  const [width, height] = sizeWithSide(size, SVG_SIDE)
  // Rounding the size must not leave a clear sliver along an edge.
  if (Math.abs((size.width * view.height) / (size.height * view.width) - 1) < 0.01)
    svg.setAttribute('preserveAspectRatio', 'none')
  svg.setAttribute('width', `${width}`)
  svg.setAttribute('height', `${height}`)
  svg.style.width = svg.style.height = ''
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
}
