/** The props that take a picture, and what the code shown calls a file that was picked for each. */
export const pickedFileNames: Record<string, string> = {
  map: 'your-picture.png',
  backMap: 'your-back-picture.png',
}

/** A file in `stories/pictures` as an arg. Storybook's file control holds a list of URLs, and throws on a string. */
export const picture = (file: string) => [`pictures/${file}`] as unknown as string

/** The prop that the file control's value stands for. */
export const pictureProp = (arg: unknown): unknown => (Array.isArray(arg) ? arg[0] : arg)
