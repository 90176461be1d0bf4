import { useQuakeWaterTexture } from 'sinekit'

/** A plane that shows the hook's texture, and hands that to `ref`. */
export function Hooked({ ref, ...options }) {
  const texture = useQuakeWaterTexture(options)
  return (
    <mesh ref={() => void (ref.current = texture)}>
      <planeGeometry args={[4, 4]} />
      <meshBasicMaterial map={texture} />
    </mesh>
  )
}
