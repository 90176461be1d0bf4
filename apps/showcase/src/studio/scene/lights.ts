/** The studio's lights, which a snippet repeats when its shading needs them. */
export const ambientLight = { intensity: 1.2 }
export const directionalLight = { position: [-3, 3, 4] as [number, number, number], intensity: 2.5 }
