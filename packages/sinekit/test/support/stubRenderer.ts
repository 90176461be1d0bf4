/** As much of a WebGLRenderer as `update` asks about, for tests in Node that draw nothing. */
export const stubRenderer = () => ({
  domElement: new EventTarget(),
  outputColorSpace: 'srgb',
  getContext: () => ({ getParameter: () => 4096 }),
})
