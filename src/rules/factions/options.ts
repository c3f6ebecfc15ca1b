/** The two rulings that a table may switch. */
export interface Options {
  /** A total equal to the Difficulty succeeds. */
  meetsDifficulty: boolean;
  /** A 1 on the d6 is a Critical Failure. */
  untrainedCritical: boolean;
}
