package sixphase.contracts.idlequeue;

/** Takes work that can wait. */
@FunctionalInterface
public interface JobQueue {
  /** Adds a job, to run in a later task, after those before it. A job may call this too. */
  void add(Runnable job);
}
