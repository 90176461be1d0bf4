import { Canvas } from '@react-three/fiber'
import { useMemo, useState } from 'react'
import { Framed, WavingFlag } from 'sinekit'

function Sign({ text }: { text: string }) {
  const canvas = useMemo(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 512 })
    const context = canvas.getContext('2d')!
    Object.assign(context, { font: 'bold 200px sans-serif', fillStyle: 'white', textAlign: 'center' })
    context.fillText(text, 512, 325, 920)
    return canvas
  }, [text])
  return <WavingFlag map={canvas} background="navy" back="readable" />
}

export default function LiveText() {
  const [text, setText] = useState('Welcome')
  return (
    <>
      <Canvas flat style={{ background: '#a9d3f2' }}>
        <Framed from={[-1, 0, 4]} margin={0.12}>
          <Sign text={text} />
        </Framed>
      </Canvas>
      <input
        aria-label="Text on the flag"
        value={text}
        onChange={(event) => setText(event.target.value)}
        style={{ position: 'absolute', left: 12, bottom: 12, padding: 6, font: '16px system-ui' }}
      />
    </>
  )
}
