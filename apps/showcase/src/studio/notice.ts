export interface Notice {
  text: string
  isError?: boolean
}

export type Notify = (notice: Notice | undefined) => void
