export interface PropDoc {
  description: string
  type: string
  default?: string
}

/** What the types and TSDoc say about one component or hook. */
export interface ApiDoc {
  description: string
  props: Record<string, PropDoc>
}
