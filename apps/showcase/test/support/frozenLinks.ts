// Links that people hold. Never edit these: every later release must still open them.
export const frozenLinks = {
  flag: {
    query:
      'v=1&s=eyJwaWN0dXJlIjoic3dhbGxvd3RhaWwiLCJwcm9wcyI6eyJtb2RlIjoieHkiLCJhbXBsaXR1ZGUiOjAuMiwid2F2ZXMiOjMsIndpbmQiOjAuNiwicGluIjoicmlnaHQiLCJhbmNob3IiOiJwaW4iLCJ3aWR0aCI6NCwiaGVpZ2h0IjoyLCJzZWdtZW50cyI6MzIsImZpdCI6ImNvdmVyIiwiYmFja2dyb3VuZCI6IiMwMGZmMDAiLCJiYWNrIjoicmVhZGFibGUiLCJzaGFkaW5nIjoibGl0Iiwic3BlZWQiOi0xLCJwaGFzZSI6MC4yNSwicGF1c2VkIjp0cnVlLCJjb2xvciI6IiNmZmVlZGQiLCJvcGFjaXR5IjowLjksInJvdWdobmVzcyI6MC41LCJtZXRhbG5lc3MiOjAuMX19',
    settings: {
      picture: 'swallowtail',
      props: {
        mode: 'xy',
        amplitude: 0.2,
        waves: 3,
        wind: 0.6,
        pin: 'right',
        anchor: 'pin',
        width: 4,
        height: 2,
        segments: 32,
        fit: 'cover',
        background: '#00ff00',
        back: 'readable',
        shading: 'lit',
        speed: -1,
        phase: 0.25,
        paused: true,
        color: '#ffeedd',
        opacity: 0.9,
        roughness: 0.5,
        metalness: 0.1,
      },
    },
  },
  water: {
    query:
      'v=1&s=eyJwaWN0dXJlIjoicG9uZCIsInByb3BzIjp7Im1vZGUiOiJxdWFrZSIsImxpcXVpZCI6ImxhdmEiLCJhbXBsaXR1ZGUiOjAuMjUsIndhdmVzIjoyLCJmbG93IjpbMC41LC0xXSwid2lkdGgiOjYsImhlaWdodCI6MywidGlsZVNpemUiOjEuNSwiYWxpZ24iOiJ3b3JsZCIsInJlc29sdXRpb24iOjEyOCwiZmlsdGVyIjoic21vb3RoIiwiYmFja2VuZCI6ImdwdSIsInNoYWRpbmciOiJsaXQiLCJzcGVlZCI6MC41fX0',
    settings: {
      picture: 'pond',
      props: {
        mode: 'quake',
        liquid: 'lava',
        amplitude: 0.25,
        waves: 2,
        flow: [0.5, -1],
        width: 6,
        height: 3,
        tileSize: 1.5,
        align: 'world',
        resolution: 128,
        filter: 'smooth',
        backend: 'gpu',
        shading: 'lit',
        speed: 0.5,
      },
    },
  },
  rigged: {
    query:
      'v=2&s=eyJwaWN0dXJlIjoic3dhbGxvd3RhaWwiLCJiYWNrIjoiYmFubmVyIiwicHJvcHMiOnsic2hhZGluZyI6ImxpdCIsInRyYW5zbHVjZW5jeSI6MC41LCJpbnRlcmFjdGl2ZSI6dHJ1ZX0sImNsb3RoIjp0cnVlLCJwb2xlIjp7ImhlaWdodCI6NywiaG9pc3QiOjAuNX0sIndpbmQiOnsic3RyZW5ndGgiOjAuNiwiZ3VzdHMiOjAuN30sImJhY2tkcm9wIjoiIzdmYjhlOCIsInNpemUiOiI1MTJ4NTEyIn0',
    settings: {
      picture: 'swallowtail',
      back: 'banner',
      props: { shading: 'lit', translucency: 0.5, interactive: true },
      cloth: true,
      pole: { height: 7, hoist: 0.5 },
      wind: { strength: 0.6, gusts: 0.7 },
      backdrop: '#7fb8e8',
      size: '512x512',
    },
  },
}
