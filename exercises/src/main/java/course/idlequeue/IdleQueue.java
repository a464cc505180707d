package course.idlequeue;

import java.util.function.IntConsumer;
import sixphase.contracts.NotStarted;
import sixphase.contracts.idlequeue.IdleQueueContract;
import sixphase.contracts.idlequeue.JobQueue;

/** Read exercises/pages/idle-queue.md first. */
public class IdleQueue implements IdleQueueContract {
  @Override
  public JobQueue createQueue(IntConsumer showProgress) {
    throw new NotStarted();
  }
}
