/** Those who share something. Adding or deleting one twice does no harm, as it would with a count. */
export class Users<User = object> extends Set<User> {
  /** @param onLastGone Frees what they shared. */
  constructor(private readonly onLastGone: () => void) {
    super()
  }

  override delete(user: User): boolean {
    const wasUser = super.delete(user)
    if (wasUser && this.size === 0) this.onLastGone()
    return wasUser
  }
}
