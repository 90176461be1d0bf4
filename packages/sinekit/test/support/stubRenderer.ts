/** As much of a WebGLRenderer as `update` asks about, for tests in Node that draw nothing. */
export const stubRenderer = () => ({ domElement: new EventTarget(), capabilities: { maxTextureSize: 4096 } })
