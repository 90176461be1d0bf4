// What 0.2.0 left in a browser, and the JSX that it showed for it. Never edit this: later releases must open it.
export const frozenStorage = {
  localStorage: {
    'sinekit:keep:Wind': '{"Wind.strength":0.5}',
    'sinekit:keep:Lava': '{"QuakeWater.flow":[0,0.4]}',
    'sinekit:keep:Moat': '{"QuakeWater.amplitude":null,"QuakeWater.relief":1.5}',
    'sinekit:studio/water':
      '"v=2&s=eyJwaWN0dXJlIjoib3duLTY4MTJkNGJlMTBmNjg3MGEiLCJwcm9wcyI6eyJtb2RlIjoieCIsIndhdmVzIjoyLCJmbG93IjpbMCwtMV0sInNwZWVkIjowLjV9fQ"',
    'sinekit:keep:Cloth': '{}',
    'sinekit:studio/flag':
      '"v=2&s=eyJwaWN0dXJlIjoib3duLTZjOGJmMmJiMjQ5MjAzMTgiLCJiYWNrIjoib3duLTJiMDUxNzgxY2Q0YTA0ODgiLCJwcm9wcyI6eyJtb2RlIjoiZGlhZ29uYWwiLCJhbXBsaXR1ZGUiOjAuMTYsIndhdmVzIjo1LCJiYWNrZ3JvdW5kIjoiIzZjYWJkZCIsInNwZWVkIjoxLjc1fSwicG9sZSI6eyJob2lzdCI6MC41fSwid2luZCI6eyJzdHJlbmd0aCI6MX0sImJhY2tkcm9wIjoiI2ZmZmZmZiIsInNpemUiOiI1MTJ4NTEyIn0"',
    'sinekit:keep:Flags': '{}',
  },
  /** The store "pictures" of the database "sinekit-studio", at version 1, by id. Each file was a `File`. */
  pictures: [
    {
      id: 'own-2b051781cd4a0488',
      file: {
        name: 'back.svg',
        type: 'image/svg+xml',
        lastModified: 1798761211061,
        text: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><path d="M0 0h30v20H0" fill="#0ff"/></svg>',
      },
      tones: [],
      addedAt: 1798761213021,
    },
    {
      id: 'own-6812d4be10f6870a',
      file: {
        name: 'tile.svg',
        type: 'image/svg+xml',
        lastModified: 1798761223138,
        text: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><path d="M0 0h30v20H0" fill="#0f0"/></svg>',
      },
      tones: [],
      addedAt: 1798761223973,
    },
    {
      id: 'own-6c8bf2bb24920318',
      file: {
        name: 'logo.svg',
        type: 'image/svg+xml',
        lastModified: 1798761207237,
        text: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><path d="M11 8h8v4h-8" fill="#f0f"/></svg>',
      },
      tones: Array<number>(140).fill(0.2848),
      addedAt: 1798761210603,
    },
  ],
  jsx: {
    flag: `import { Flagpole, WavingFlag, Wind } from 'sinekit'

// Goes inside a <Canvas>, with the pictures in your public folder.
export const MyWavingFlag = () => (
  <Wind strength={1}>
    <Flagpole position={[-1.6, -2.8, 0]} hoist={0.5}>
      <WavingFlag
        map="/logo.svg"
        backMap="/back.svg"
        mode="diagonal"
        amplitude={0.16}
        waves={5}
        background="#6cabdd"
        speed={1.75}
      />
    </Flagpole>
  </Wind>
)
`,
    water: `import { QuakeWater } from 'sinekit'

// Goes inside a <Canvas>, with the picture in your public folder.
export const MyQuakeWater = () => (
  <QuakeWater map="/tile.svg" mode="x" waves={2} flow={[0, -1]} speed={0.5} />
)
`,
  },
}

// The same for 0.3.0, which keeps a list of works for each studio, with the latest last.
export const frozenWorks = {
  localStorage: {
    'sinekit:studio/water':
      '["v=2&s=eyJwaWN0dXJlIjoibm9uZSIsInByb3BzIjp7Im1vZGUiOiJxdWFrZSIsImxpcXVpZCI6ImxhdmEifX0","v=2&s=eyJwaWN0dXJlIjoib3duLTc4M2JkY2EyZWM3NjVmNzIiLCJwcm9wcyI6eyJhbXBsaXR1ZGUiOjAuMDE1NjI1LCJ3YXZlcyI6MywiZmlsdGVyIjoic21vb3RoIiwic3BlZWQiOjAuMzc1fX0"]',
    'sinekit:keep:Wind': '{"Wind.strength":0.4}',
    'sinekit:studio/flag':
      '["v=2&s=eyJwaWN0dXJlIjoib3duLWIwNjY4Zjc2YzIyNmYyYyIsInByb3BzIjp7Im1vZGUiOiJkaWFnb25hbCIsImFtcGxpdHVkZSI6MC4xNiwid2F2ZXMiOjMsInNwZWVkIjoxLjc1fSwicG9sZSI6eyJob2lzdCI6MC41fSwid2luZCI6eyJzdHJlbmd0aCI6MX19","v=2&s=eyJwaWN0dXJlIjoiY3Jlc3QiLCJiYWNrIjoib3duLTc4M2JkY2EyZWM3NjVmNzIiLCJwcm9wcyI6eyJzaGFkaW5nIjoibGl0IiwidHJhbnNsdWNlbmN5IjowLjUsInJvdWdobmVzcyI6MC41LCJpbnRlcmFjdGl2ZSI6dHJ1ZX0sImNsb3RoIjp0cnVlLCJyZW1vdmVkUG9sZSI6eyJtb3VudCI6ImNyb3NzYmFyIn0sIndpbmQiOnt9LCJiYWNrZHJvcCI6Im5vbmUifQ","v=2&s=eyJwaWN0dXJlIjoib3duLWIwNjY4Zjc2YzIyNmYyYyIsInByb3BzIjp7Im1vZGUiOiJkaWFnb25hbCIsImFtcGxpdHVkZSI6MC4xNSwiZnVybCI6MC4xLCJiYWNrZ3JvdW5kIjoiI2ZmZmZmZiJ9LCJwb2xlIjp7fSwid2luZCI6e30sInNpemUiOiIxMjgweDcyMCIsInN1Z2dlc3RlZENvbG9yIjoiI2ZmZmZmZiJ9"]',
  },
  pictures: [
    {
      id: 'own-783bdca2ec765f72',
      file: {
        name: 'back.svg',
        type: 'image/svg+xml',
        lastModified: 1798797706282,
        text: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M0 0h20v20H0" fill="#0ff"/></svg>',
      },
      tones: [],
      addedAt: 1798797707550,
    },
    {
      id: 'own-b0668f76c226f2c',
      file: {
        name: 'logo.svg',
        type: 'image/svg+xml',
        lastModified: 1798797700070,
        text: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><path d="M11 8h8v4h-8" fill="#f0f"/></svg>',
      },
      tones: Array<number>(140).fill(0.2848),
      addedAt: 1798797701531,
    },
  ],
  jsx: {
    flag: [
      `import { Flagpole, WavingFlag, Wind } from 'sinekit'

// Goes inside a <Canvas>, with the picture in your public folder.
export const MyWavingFlag = () => (
  <Wind strength={1}>
    <Flagpole position={[-1.6, -2.8, 0]} hoist={0.5}>
      <WavingFlag map="/logo.svg" mode="diagonal" amplitude={0.16} waves={3} speed={1.75} />
    </Flagpole>
  </Wind>
)
`,
      `import { ClothFlag, Wind } from 'sinekit'

// Goes inside a <Canvas>, with the pictures in your public folder.
export const MyClothFlag = () => (
  <>
    <ambientLight intensity={1.2} />
    <directionalLight position={[-3, 3, 4]} intensity={2.5} />
    <Wind>
      <ClothFlag
        map="/crest.svg"
        backMap="/back.svg"
        shading="lit"
        translucency={0.5}
        roughness={0.5}
        interactive
      />
    </Wind>
  </>
)
`,
      `import { Flagpole, WavingFlag, Wind } from 'sinekit'

// Goes inside a <Canvas>, with the picture in your public folder.
export const MyWavingFlag = () => (
  <Wind>
    <Flagpole position={[-1.6, -4.2, 0]}>
      <WavingFlag map="/logo.svg" mode="diagonal" amplitude={0.15} furl={0.1} background="#ffffff" />
    </Flagpole>
  </Wind>
)
`,
    ],
    water: [
      `import { QuakeWater } from 'sinekit'

// Goes inside a <Canvas>.
export const MyQuakeWater = () => (
  <QuakeWater mode="quake" liquid="lava" />
)
`,
      `import { QuakeWater } from 'sinekit'

// Goes inside a <Canvas>, with the picture in your public folder.
export const MyQuakeWater = () => (
  <QuakeWater map="/back.svg" amplitude={0.015625} waves={3} filter="smooth" speed={0.375} />
)
`,
    ],
  },
}
