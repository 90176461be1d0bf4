const SIGNATURE = 0x89504e47
const IDAT = 0x49444154
const IEND = 0x49454e44

const viewOf = async (blob: Blob): Promise<DataView> => new DataView(await blob.arrayBuffer())

/** Firefox and WebKit draw what there is of such a file, which may be nothing, and give no error. */
export async function isCutShortPng(file: Blob): Promise<boolean> {
  if (file.size < 16 || (await viewOf(file.slice(0, 4))).getUint32(0) !== SIGNATURE) return false
  if ((await viewOf(file.slice(-8))).getUint32(0) === IEND) return false

  // A whole picture may lack its end mark or have bytes after it, so the chunks decide.
  const view = await viewOf(file)
  let hasData = false
  // Besides its data, a chunk has a length, a type and a checksum of four bytes each.
  for (let at = 8; at + 8 <= file.size; at += 12 + view.getUint32(at)) {
    const type = view.getUint32(at + 4)
    if (type === IEND) break
    if (type !== IDAT) continue
    if (at + 8 + view.getUint32(at) > file.size) return true
    hasData = true
  }
  return !hasData
}
