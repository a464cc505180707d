// Every input posts its outcome to a mailbox, which one async function reads.
package course.combinators;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sixphase.contracts.combinators.CombinatorsContract;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  private record Mail<T>(int index, T value, RuntimeException error) {}

  private static final class Mailbox<T> {
    final int size;
    final Deque<Mail<T>> mails = new ArrayDeque<>();
    Deferred<Void> bell = Promise.withResolvers();

    Mailbox(List<Promise<T>> inputs) {
      size = inputs.size();
      int next = 0;
      for (Promise<T> input : inputs) {
        int index = next++;
        input.thenAccept(
            value -> post(new Mail<>(index, value, null)),
            error -> post(new Mail<>(index, null, error)));
      }
    }

    void post(Mail<T> mail) {
      mails.add(mail);
      bell.resolve(null);
    }

    Mail<T> next() {
      while (mails.isEmpty()) {
        bell = Promise.withResolvers();
        await(bell.promise());
      }
      return mails.remove();
    }
  }

  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    Mailbox<T> box = new Mailbox<>(inputs);
    return async(() -> {
      Map<Integer, T> values = new TreeMap<>();
      while (values.size() < box.size) {
        Mail<T> mail = box.next();
        if (mail.error() != null) {
          throw mail.error();
        }
        values.put(mail.index(), mail.value());
      }
      return new LinkedList<>(values.values());
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    Mailbox<T> box = new Mailbox<>(inputs);
    return async(() -> {
      Map<Integer, Settled<T>> outcomes = new TreeMap<>();
      while (outcomes.size() < box.size) {
        Mail<T> mail = box.next();
        outcomes.put(mail.index(), mail.error() == null
            ? new Settled.Fulfilled<>(mail.value())
            : new Settled.Rejected<>(mail.error()));
      }
      return List.copyOf(outcomes.values());
    });
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    Mailbox<T> box = new Mailbox<>(inputs);
    return async(() -> {
      Mail<T> mail = box.next();
      if (mail.error() != null) {
        throw mail.error();
      }
      return mail.value();
    });
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    Mailbox<T> box = new Mailbox<>(inputs);
    return async(() -> {
      Map<Integer, RuntimeException> errors = new TreeMap<>();
      while (errors.size() < box.size) {
        Mail<T> mail = box.next();
        if (mail.error() == null) {
          return mail.value();
        }
        errors.put(mail.index(), mail.error());
      }
      throw new AggregateError(new ArrayList<>(errors.values()));
    });
  }
}
