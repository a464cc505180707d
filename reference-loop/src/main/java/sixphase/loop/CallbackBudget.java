package sixphase.loop;

import java.util.Locale;
import sixphase.loop.trace.SourceLine;

/** Counts callbacks, and names the queue that is to blame when there are too many. */
final class CallbackBudget {
  private final long limit;
  private final String waysToYield;
  private final long[] callsByQueue = new long[Queue.COUNT];
  private long calls;
  private long madeSinceLastCall;
  private long timersSinceLastCall;
  private long turns;
  private long turnsAtHalf;
  private long timeAtHalf;

  CallbackBudget(long limit, String waysToYield) {
    this.waysToYield = waysToYield;
    this.limit = limit;
  }

  long turns() {
    return turns;
  }

  /** Stops a loop that only queues, long before the callbacks would fill the heap. */
  void chargeNew(Queue queue) {
    if (queue == Queue.TIMER) {
      timersSinceLastCall++;
    }
    if (++madeSinceLastCall > limit) {
      throw new LimitExceeded(SourceLine.stoppedAtCaller() + explainEndlessQueueing());
    }
  }

  void charge(Queue queue, Host host) {
    madeSinceLastCall = 0;
    timersSinceLastCall = 0;
    callsByQueue[queue.ordinal()]++;
    if (queue.isMacrotask()) {
      turns++;
    }
    if (++calls == limit / 2) {
      turnsAtHalf = turns;
      timeAtHalf = host.now();
    } else if (calls > limit) {
      throw new LimitExceeded(explain(host.now()));
    }
  }

  private String explainEndlessQueueing() {
    return String.format(
            Locale.ROOT,
            "The code made more than %,d callbacks without returning, so none of them could run. Does a loop never end?",
            limit)
        + (timersSinceLastCall > limit / 10
            ? " sleep(ms) only makes a promise. To wait for it, write await(sleep(ms)) inside async."
            : "");
  }

  private String explain(long now) {
    String count = String.format(Locale.ROOT, "%,d callbacks", limit);
    if (turns == turnsAtHalf) {
      return "Starvation: the %s queue refills as fast as it drains, so no timer or I/O callback can run (stopped after %s). Queue the next step with %s instead."
          .formatted(busiest(false), count, waysToYield);
    }
    if (now == timeAtHalf) {
      return "Starvation: the %s queue never empties, so the loop never sleeps and simulated time stands still at %d ms (stopped after %s)."
          .formatted(busiest(true), now, count);
    }
    return "The run never ends: the %s queue was still being refilled at %d ms (stopped after %s). Is a timer never cleared?"
        .formatted(busiest(true), now, count);
  }

  private String busiest(boolean macrotask) {
    Queue busiest = macrotask ? Queue.SCRIPT : Queue.MICROTASK;
    for (Queue queue : Queue.values()) {
      if (queue.isMacrotask() == macrotask
          && callsByQueue[queue.ordinal()] > callsByQueue[busiest.ordinal()]) {
        busiest = queue;
      }
    }
    return busiest.label();
  }
}
