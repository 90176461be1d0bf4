import { sizeWithSide, type Size } from '../texels.js'
import { loadImage } from './decode.js'

/** The longer side that an SVG is given, whatever size it states. */
const SVG_SIDE = 2048

export const isSvgUrl = (url: string): boolean => /^data:image\/svg|^[^?#]*\.svg($|[?#])/i.test(url)

function decodeXml(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200))
  let encoding = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(start)?.[1] ?? 'utf-8'
  // A file that really is UTF-16 has a byte order mark, and its declaration cannot be read as above.
  if (/^utf-16/i.test(encoding)) encoding = 'utf-8'
  if (start.startsWith('ÿþ')) encoding = 'utf-16le'
  if (start.startsWith('þÿ')) encoding = 'utf-16be'
  return new TextDecoder(encoding).decode(bytes)
}

/** Returns nothing where the page forbids parsing, as one that requires Trusted Types does. */
function parse(text: string): Document | undefined {
  try {
    return new DOMParser().parseFromString(text, 'image/svg+xml')
  } catch {
    return undefined
  }
}

const toDataUrl = (svg: SVGSVGElement, fragment: string): string =>
  `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}${fragment}`

/** In pixels, or 0 for a length that is missing or relative. */
function absoluteLength({ baseVal }: SVGAnimatedLength): number {
  const isAbsolute =
    baseVal.unitType === SVGLength.SVG_LENGTHTYPE_NUMBER || baseVal.unitType >= SVGLength.SVG_LENGTHTYPE_PX
  return isAbsolute ? baseVal.value : 0
}

/** The size of the view box in force, which a URL's fragment can replace. */
function viewSize(svg: SVGSVGElement, fragment: string): Size | undefined {
  const named = svg.ownerDocument.getElementById(fragment.slice(1))
  const viewBox =
    /viewBox\(([^)]*)\)/.exec(fragment.replaceAll('%20', ' '))?.[1] ??
    (named?.localName === 'view' ? named.getAttribute('viewBox') : null) ??
    svg.getAttribute('viewBox')
  const [, , width, height] = (viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number)
  return width > 0 && height > 0 ? { width, height } : undefined
}

/** WebKit matches no `:target` in an image. An attribute selector has the same specificity. */
function resolveTarget(svg: SVGSVGElement, fragment: string): void {
  const target = svg.ownerDocument.getElementById(fragment.slice(1))
  if (!target) return
  target.setAttribute('data-sinekit-target', '')
  for (const style of svg.querySelectorAll('style')) {
    style.textContent = style.textContent.replace(/:target(?![\w-])/g, '[data-sinekit-target]')
  }
}

/** The size that an `<img>` gives it. The element is asked last, because it rounds to whole pixels. */
async function naturalSize(svg: SVGSVGElement, view: Size | undefined, fragment: string): Promise<Size> {
  const width = absoluteLength(svg.width)
  const height = absoluteLength(svg.height)
  if (width > 0 && height > 0) return { width, height }
  const statesSize = ['width', 'height'].every((name) =>
    /^\s*[\d.]+[a-z]*\s*$/i.test(svg.getAttribute(name) ?? ''),
  )
  if (view && !statesSize) return view
  const image = await loadImage(toDataUrl(svg, fragment))
  return { width: image?.naturalWidth || 300, height: image?.naturalHeight || 150 }
}

/**
 * An element that shows the SVG as an `<img>` would, but with a view box and a large size of its exact aspect,
 * so that every browser scales it alike. Returns nothing if the page's policy forbids making one.
 */
export async function decodeSvg(file: Blob, fragment: string): Promise<HTMLImageElement | undefined> {
  if (typeof DOMParser === 'undefined') {
    throw new Error('browsers cannot draw an SVG in a worker, so pass a PNG or an ImageBitmap')
  }
  const parsed = parse(decodeXml(new Uint8Array(await file.arrayBuffer())))
  if (!parsed) return undefined
  const svg = parsed.documentElement
  if (!(svg instanceof SVGSVGElement) || parsed.querySelector('parsererror')) {
    throw new Error('it is not well-formed SVG with an xmlns attribute')
  }

  resolveTarget(svg, fragment)
  const statedView = viewSize(svg, fragment)
  const size = await naturalSize(svg, statedView, fragment)
  const view = statedView ?? size
  if (!statedView) svg.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`)
  // Rounding the size must not leave a clear sliver along an edge.
  const stretch = (size.width * view.height) / (size.height * view.width)
  if (Math.abs(stretch - 1) < 0.01) svg.setAttribute('preserveAspectRatio', 'none')
  const { width, height } = sizeWithSide(size, SVG_SIDE)
  svg.setAttribute('width', `${width}`)
  svg.setAttribute('height', `${height}`)
  svg.style.removeProperty('width')
  svg.style.removeProperty('height')
  return loadImage(toDataUrl(svg, fragment))
}
