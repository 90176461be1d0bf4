packages:
  - packages/*
  - apps/*
  - storybook

# `npm start` and `npm test` install on a fresh clone through this.
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false

overrides:
  # postprocessing's peer range ends before this three, but it renders.
  'postprocessing>three:peer': 0.188.0

catalog:
  '@react-three/drei': 10.7.9
  '@react-three/fiber': 9.8.2
  '@types/react': ^19.3.0
  '@types/react-dom': ^19.3.0
  '@types/three': ^0.188.0
  '@vitejs/plugin-react': 6.4.0
  flag-icons: ^7.5.0
  leva: 0.10.1
  react: 19.3.1
  react-dom: 19.3.1
  three: 0.188.0
  typescript: 6.0.3
  vite: 8.4.6
