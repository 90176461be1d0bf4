export const windDefaults = { strength: 0.8, gusts: 0.3, direction: 0 }

/** The strength at a moment. The three periods share no multiple, so the gusts do not repeat. */
export function gustedStrength(strength: number, gusts: number, seconds: number): number {
  const gust =
    (Math.sin(seconds * 0.53) + Math.sin(seconds * 1.371) * 0.6 + Math.sin(seconds * 2.9173) * 0.2) / 1.8
  // A gust takes a share of the room that is left, so the strength stays within 0 to 1 and calm stays calm.
  return strength * (1 + gusts * gust * (gust > 0 ? 1 - strength : 1))
}
