/** The seconds that cloth takes to answer a change of 1, which is from calm to full wind. */
const SECONDS_TO_ANSWER = 3
/** A larger change within one frame is no tween. */
const LARGEST_STEP = 0.15

/** Follows the options that shape a cloth's pose. Paused cloth has no time of its own in which to answer them. */
export class ClothConditions {
  private amounts: number[] = []
  private choices: unknown[] = []

  /**
   * Returns the seconds that cloth needs to answer the change since the last call, or Infinity after a jump.
   *
   * @param amounts What can be tweened, each scaled so that 1 is a large change. NaN for one that is absent.
   * @param choices What can only jump.
   */
  follow(amounts: number[], choices: unknown[]): number {
    let change = choices.every((choice, i) => choice === this.choices[i]) ? 0 : Infinity
    amounts.forEach((amount, i) => {
      if (!Object.is(amount, this.amounts[i])) change += Math.abs(amount - this.amounts[i])
    })
    this.amounts = amounts
    this.choices = choices
    return change <= LARGEST_STEP ? change * SECONDS_TO_ANSWER : Infinity
  }
}
