import { Flagpole, PageCanvas, WavingFlag, Wind, type PageCanvasProps } from 'sinekit'

export default function ClubPage(props: PageCanvasProps) {
  return (
    <main
      style={{ position: 'absolute', inset: 0, overflow: 'auto', color: '#14213d', background: '#f4efe4' }}
    >
      <article style={{ maxWidth: 360, margin: 'auto', padding: 16, font: '17px/1.5 Georgia, serif' }}>
        <h1 style={{ margin: 0, fontSize: 28 }}>Sinekit Sailing Club</h1>
        <PageCanvas alt="The club’s navy flag on its pole" poster="pictures/poster.webp" flat {...props}>
          <hemisphereLight args={['#ffffff', '#b5ae90', 1.7]} />
          <directionalLight position={[-5, 4, 5]} intensity={2.6} />
          <Wind strength={0.9}>
            <Flagpole height={3.4} poleColor="#8a5a33">
              <WavingFlag map="pictures/logo.svg" background="#14307a" padding={0.15} shading="lit" />
            </Flagpole>
          </Wind>
        </PageCanvas>
        <p>When the flag is up, the clubhouse is open.</p>
      </article>
    </main>
  )
}
