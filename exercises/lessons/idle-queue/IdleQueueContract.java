package sixphase.contracts.idlequeue;

import java.util.function.IntConsumer;

/** Runs chores in a browser's spare time. */
public interface IdleQueueContract {
  /** Without idle callbacks, a task that has spent this long starts no further job. */
  int FALLBACK_SLICE_MS = 5;

  /**
   * Makes a queue that runs its jobs in order, in idle callbacks, for as long as each has time
   * remaining. In a browser without idle callbacks it runs them from later macrotasks, such as
   * timers. An empty queue asks for no callbacks. Jobs never throw.
   *
   * @param showProgress takes the number of jobs done so far. After a job has run, it is called
   *     from an animation frame callback of the next frame, and never twice in one frame.
   */
  JobQueue createQueue(IntConsumer showProgress);
}
