package course.mappool;

import static sixphase.js.Globals.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import sixphase.contracts.mappool.MapPoolContract;
import sixphase.js.*;

public class MapPool implements MapPoolContract {
  private enum Phase { RUNNING, FAILED, FINISHED }

  private static final class Card<T, R> {
    final T item;
    R result;

    Card(T item) {
      this.item = item;
    }
  }

  private static final class Board<T, R> {
    final List<Card<T, R>> cards = new ArrayList<>();
    final Deque<Card<T, R>> waiting = new ArrayDeque<>();
    final Deferred<List<R>> outcome = Promise.withResolvers();
    final Function<T, Promise<R>> mapper;
    final int limit;
    Phase phase = Phase.RUNNING;
    int busy;

    Board(List<T> items, int limit, Function<T, Promise<R>> mapper) {
      this.mapper = mapper;
      this.limit = limit;
      for (T item : items) {
        cards.add(new Card<>(item));
      }
      waiting.addAll(cards);
    }

    void advance() {
      while (phase == Phase.RUNNING && busy < limit && !waiting.isEmpty()) {
        begin(waiting.removeFirst());
      }
      if (phase == Phase.RUNNING && busy == 0) {
        phase = Phase.FINISHED;
        List<R> results = new ArrayList<>();
        cards.forEach(card -> results.add(card.result));
        outcome.resolve(results);
      }
    }

    void begin(Card<T, R> card) {
      busy++;
      try {
        mapper.apply(card.item).thenAccept(
            result -> {
              card.result = result;
              busy--;
              queueMicrotask(this::advance);
            },
            this::fail);
      } catch (RuntimeException thrown) {
        fail(thrown);
      }
    }

    void fail(RuntimeException error) {
      System.out.println("a task failed with " + waiting.size() + " items waiting");
      phase = Phase.FAILED;
      outcome.reject(error);
    }
  }

  @Override
  public <T, R> Promise<List<R>> mapPool(List<T> items, int limit, Function<T, Promise<R>> mapper) {
    if (limit < 1) {
      return Promise.reject(new TypeError("The limit must be at least 1"));
    }
    Board<T, R> board = new Board<>(items, limit, mapper);
    board.advance();
    return board.outcome.promise();
  }
}
