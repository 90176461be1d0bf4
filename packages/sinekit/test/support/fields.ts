/** Entries on a square of the ground, `spacing` apart, in an order that has nothing to do with where they stand. */
export function shuffledField(count, spacing = 2) {
  const side = Math.ceil(Math.sqrt(count))
  return Array.from({ length: count }, (_, i) => {
    const place = (i * 7919) % count
    const position = [
      ((place % side) - side / 2) * spacing,
      0,
      (Math.floor(place / side) - side / 2) * spacing,
    ]
    return { position, color: (i * 0x9e3779) & 0xffffff }
  })
}
