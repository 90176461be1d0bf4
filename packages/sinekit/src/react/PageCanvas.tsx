import { Canvas, useFrame, type CanvasProps } from '@react-three/fiber'
import {
  Component,
  Suspense,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react'
import { StillContext } from './contexts.js'
import { Framed, type FramedProps } from './Framed.js'

export interface PageCanvasProps extends Omit<CanvasProps, 'onError'>, FramedProps {
  /** What it shows, for screen readers. Left out or empty, it counts as decoration. */
  alt?: string
  /** The URL of a picture. It shows in the server's HTML, until the first frame, and where there is no WebGL. */
  poster?: string
}

const boxStyle: CSSProperties = {
  position: 'relative',
  width: '100%',
  aspectRatio: '4 / 3',
  maxHeight: '100vh',
}
const layerStyle: CSSProperties = {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  objectFit: 'contain',
}

const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)')

function subscribeToMotion(onChange: () => void): () => void {
  const query = reducedMotion()
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

function useIsOnScreen(element: RefObject<HTMLElement>): boolean {
  const [isOnScreen, setIsOnScreen] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setIsOnScreen(changes.at(-1)!.isIntersecting))
    observer.observe(element.current)
    return () => observer.disconnect()
  }, [element])
  return isOnScreen
}

function OnFrame({ callback }: { callback: () => void }): null {
  useFrame(callback)
  return null
}

/** Leaves out a canvas that got no renderer. An error of the scene goes on up, as it does from a `<Canvas>`. */
class WithoutRenderer extends Component<{ hasRenderer: RefObject<boolean>; children: ReactNode }> {
  override state: { failure?: { error: unknown } } = {}

  static getDerivedStateFromError(error: unknown): object {
    return { failure: { error } }
  }

  override render(): ReactNode {
    const { failure } = this.state
    if (failure && this.props.hasRenderer.current) throw failure.error
    return failure ? null : this.props.children
  }
}

/** A `<Canvas>` for an ordinary web page, whose children are `<Framed>`. */
export function PageCanvas(props: PageCanvasProps): ReactElement {
  const { alt, poster, margin, fov, from, onError, id, className, style, children, ...canvasProps } = props
  const { frameloop = 'always', onCreated } = canvasProps
  const box = useRef<HTMLDivElement>(null!)
  const hasRenderer = useRef(false)
  const [hasDrawn, setHasDrawn] = useState(false)
  const isOnScreen = useIsOnScreen(box)
  const isStill = useSyncExternalStore(
    subscribeToMotion,
    () => reducedMotion().matches,
    () => false,
  )

  return (
    <div
      ref={box}
      id={id}
      className={className}
      style={{ ...boxStyle, ...style }}
      role={alt ? 'img' : undefined}
      aria-label={alt || undefined}
    >
      <WithoutRenderer hasRenderer={hasRenderer}>
        <Canvas
          {...canvasProps}
          style={layerStyle}
          frameloop={!isOnScreen ? 'never' : isStill && frameloop === 'always' ? 'demand' : frameloop}
          onCreated={(state) => {
            hasRenderer.current = true
            onCreated?.(state)
          }}
        >
          <StillContext value={isStill}>
            <Suspense>
              <Framed {...{ margin, fov, from, onError }}>{children}</Framed>
              {!hasDrawn && <OnFrame callback={() => setHasDrawn(true)} />}
            </Suspense>
          </StillContext>
        </Canvas>
      </WithoutRenderer>
      {poster && !hasDrawn && <img src={poster} alt="" style={layerStyle} />}
    </div>
  )
}
