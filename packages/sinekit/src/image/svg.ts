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

  const stated = [absolute(svg.width), absolute(svg.height)]
  const box = svg.viewBox.baseVal
  const hasBox = box?.width > 0 && box.height > 0
  const view = hasBox ? [box.width, box.height] : [stated[0] || 300, stated[1] || 150]
  const [width, height] = stated[0] && stated[1] ? stated : view
  if (!hasBox) svg.setAttribute('viewBox', `0 0 ${view.join(' ')}`)
  // Rounding the size must not leave a clear sliver along an edge.
  if (Math.abs((width * view[1]) / (height * view[0]) - 1) < 0.01)
    svg.setAttribute('preserveAspectRatio', 'none')

  const scale = SVG_SIDE / Math.max(width, height)
  svg.setAttribute('width', `${Math.round(width * scale) || 1}`)
  svg.setAttribute('height', `${Math.round(height * scale) || 1}`)
  svg.style.width = svg.style.height = ''
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
}
