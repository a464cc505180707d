package course.starvation;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.Queue;
import java.util.function.Consumer;
import sixphase.contracts.starvation.StarvationContract;
import sixphase.js.*;
import sixphase.node.EventEmitter;

public class Starvation implements StarvationContract {
  private static final class Mailer extends EventEmitter {
    Mailer() {
      nextTick(this::announce);
    }

    private void announce() {
      boolean heard = emit(READY);
      if (!heard) {
        System.out.println("READY had no listener");
      }
    }
  }

  /** Sends one mail a turn. The next turn is booked before the send, and cancelled if it fails. */
  private record Courier<T>(Queue<T> outbox, Consumer<T> send, Deferred<Void> done)
      implements Runnable {
    @Override
    public void run() {
      if (outbox.peek() == null) {
        done.resolve(null);
        return;
      }
      Immediate booked = setImmediate(this);
      try {
        send.accept(outbox.remove());
      } catch (RuntimeException error) {
        clearImmediate(booked);
        done.reject(error);
      }
    }
  }

  @Override
  public EventEmitter open() {
    return new Mailer();
  }

  @Override
  public <T> Promise<Void> drain(Queue<T> outbox, Consumer<T> send) {
    Courier<T> courier = new Courier<>(outbox, send, Promise.withResolvers());
    setImmediate(courier);
    return courier.done().promise();
  }
}
