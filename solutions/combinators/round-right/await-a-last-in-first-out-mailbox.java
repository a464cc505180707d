package course.combinators;

import static sixphase.js.Globals.*;

import java.util.*;
import sixphase.contracts.combinators.*;
import sixphase.js.*;

public class Combinators implements CombinatorsContract {
  @Override
  public <T> Promise<List<T>> all(List<Promise<T>> inputs) {
    return async(() -> {
      Mailbox<T> box = new Mailbox<>(inputs);
      List<T> values = new Vector<>(Collections.<T>nCopies(inputs.size(), null));
      for (int left = values.size(); left > 0; left--) {
        Letter<T> letter = box.next();
        values.set(letter.index(), letter.open());
      }
      return values;
    });
  }

  @Override
  public <T> Promise<List<Settled<T>>> allSettled(List<Promise<T>> inputs) {
    return async(() -> {
      Mailbox<T> box = new Mailbox<>(inputs);
      Map<Integer, Settled<T>> ends = new TreeMap<>();
      while (ends.size() < inputs.size()) {
        Letter<T> letter = box.next();
        ends.put(
            letter.index(),
            letter.error() == null
                ? new Settled.Fulfilled<>(letter.value())
                : new Settled.Rejected<>(letter.error()));
      }
      return new LinkedList<>(ends.values());
    });
  }

  @Override
  public <T> Promise<T> race(List<Promise<T>> inputs) {
    return async(() -> new Mailbox<>(inputs).next().open());
  }

  @Override
  public <T> Promise<T> any(List<Promise<T>> inputs) {
    return async(() -> {
      Mailbox<T> box = new Mailbox<>(inputs);
      RuntimeException[] errors = new RuntimeException[inputs.size()];
      for (int left = errors.length; left > 0; left--) {
        Letter<T> letter = box.next();
        if (letter.error() == null) {
          return letter.value();
        }
        errors[letter.index()] = letter.error();
      }
      throw new AggregateError(Arrays.asList(errors));
    });
  }

  private record Letter<T>(int index, T value, RuntimeException error) {
    T open() {
      if (error != null) {
        throw error;
      }
      return value;
    }
  }

  // It is emptied in each macrotask, so only ties change places.
  private static final class Mailbox<T> {
    private final Stack<Letter<T>> letters = new Stack<>();
    private Deferred<Void> bell = Promise.withResolvers();

    Mailbox(List<Promise<T>> inputs) {
      for (ListIterator<Promise<T>> each = inputs.listIterator(); each.hasNext(); ) {
        int index = each.nextIndex();
        each.next().thenAccept(
            value -> post(new Letter<>(index, value, null)),
            error -> post(new Letter<>(index, null, error)));
      }
    }

    private void post(Letter<T> letter) {
      letters.push(letter);
      bell.resolve(null);
    }

    Letter<T> next() {
      if (letters.empty()) {
        bell = Promise.withResolvers();
        await(bell.promise());
      }
      return letters.pop();
    }
  }
}
