export default {
  test: { name: 'install', root: import.meta.dirname, testTimeout: 900_000, hookTimeout: 300_000 },
}
