package sixphase.labs;

import sixphase.js.AbortSignal;
import sixphase.js.Promise;

/** One experiment with a student's implementation of the contract {@code C}. */
interface Lab<C> {
  /**
   * Runs on the loop, and logs what it measures.
   *
   * @param ctrlC is aborted when the user interrupts the lab
   * @return whether the code did what its contract says
   */
  Promise<Boolean> run(C subject, AbortSignal ctrlC);
}
