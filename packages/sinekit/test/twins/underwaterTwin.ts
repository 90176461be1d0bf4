/** The manual's formula, one pixel at a time. `tint` is three bytes. */
export function underwaterTwin(
  { data, width: W, height: H },
  { t = 0, amplitude = 3, tint = [0, 0, 0], tintOpacity = 0 },
) {
  const a = (amplitude * H) / 200
  const S = (i) => Math.floor(a + a * Math.sin((i * 3.14159 * 2) / 128))
  const p = 128 * t
  const over = [...tint, 255]
  const out = new Uint8ClampedArray(data.length)
  for (let y = 0; y < H; y++) {
    for (let x = 0; x < W; x++) {
      const X = Math.floor(((x + S(p + (y * 200) / H)) * W) / (W + 2 * a))
      const Y = Math.floor(((y + S(p + (x * 200) / H)) * H) / (H + 2 * a))
      if (X < 0 || X >= W || Y < 0 || Y >= H) throw Error(`(${x}, ${y}) reads outside the frame`)
      for (let c = 0; c < 4; c++) {
        out[(y * W + x) * 4 + c] = data[(Y * W + X) * 4 + c] * (1 - tintOpacity) + over[c] * tintOpacity
      }
    }
  }
  return { data: out, width: W, height: H }
}
