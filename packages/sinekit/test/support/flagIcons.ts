/** The URLs of all 4:3 flags of the flag-icons package. None of them states a size. */
export const flagIcons = Object.values(
  import.meta.glob('../../node_modules/flag-icons/flags/4x3/*.svg', {
    query: '?no-inline',
    import: 'default',
    eager: true,
    exhaustive: true,
  }),
)
