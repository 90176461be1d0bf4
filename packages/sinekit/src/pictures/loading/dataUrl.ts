export const isDataUrl = (url: string): boolean => /^data:/i.test(url)

/** Without `fetch`, which a Content Security Policy seldom allows to read `data:`. */
export function readDataUrl(url: string): Blob {
  const comma = url.indexOf(',')
  const body = url.slice(comma + 1).split('#')[0]
  // One character for each byte.
  const bytes = body
    .replace(/[\u0080-\u{10ffff}]+/gu, encodeURIComponent)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  const decoded = /;\s*base64\s*$/i.test(url.slice(0, comma)) ? decodeBase64(bytes) : bytes
  const data = new Uint8Array(decoded.length)
  for (let i = 0; i < data.length; i++) data[i] = decoded.charCodeAt(i)
  return new Blob([data])
}

function decodeBase64(text: string): string {
  try {
    return atob(text)
  } catch {
    throw new Error('its base64 is cut short or damaged')
  }
}
