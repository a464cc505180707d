package course.testretry;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testretry.Retry;
import sixphase.contracts.testretry.TestRetryContract;
import sixphase.js.Promise;

public class TestRetry implements TestRetryContract {
  private enum Move {
    SUCCEED,
    REJECT_SLOWLY,
    REJECT_NOW,
    THROW
  }

  @Override
  public void addTests(Retry retry, Tests tests) {
    for (int tries = 1; tries <= 4; tries++) {
      int limit = tries;
      tests.add("all patterns of " + limit, () -> explore(retry, List.of(), limit));
    }
    tests.add("a long outage", () -> verify(retry, Collections.nCopies(12, Move.REJECT_NOW), 12, 100));
    tests.add("the shortest pause", () -> verify(retry, Collections.nCopies(14, Move.REJECT_SLOWLY), 14, 1));
    tests.add("tries without end", () -> verify(retry, List.of(Move.THROW, Move.SUCCEED), Integer.MAX_VALUE, 2500));
    tests.add(
        "two runs at a time",
        () -> {
          List<Move> moves = List.of(Move.REJECT_SLOWLY, Move.THROW, Move.REJECT_NOW, Move.SUCCEED);
          await(Promise.all(List.of(async(() -> verify(retry, moves, 4, 10)), async(() -> verify(retry, moves, 6, 3)))));
        });
  }

  private static void explore(Retry retry, List<Move> moves, int tries) {
    if (moves.size() == tries || moves.contains(Move.SUCCEED)) {
      verify(retry, moves, tries, 7);
      return;
    }
    for (Move move : Move.values()) {
      List<Move> longer = new ArrayList<>(moves);
      longer.add(move);
      explore(retry, longer, tries);
    }
  }

  private static int duration(Move move, int index) {
    return move == Move.REJECT_NOW || move == Move.THROW ? 0 : new int[] {3, 40, 5}[index % 3];
  }

  private static void verify(Retry retry, List<Move> moves, int tries, int firstPause) {
    List<String> expected = new ArrayList<>();
    long clock = 0;
    long pause = firstPause;
    int last = moves.size() - 1;
    for (int i = 0; i <= last; i++) {
      expected.add("try at " + clock);
      clock += duration(moves.get(i), i);
      if (i < last) {
        clock += pause;
        pause *= 2;
      }
    }
    expected.add((moves.get(last) == Move.SUCCEED ? "value v" : "error e") + last + " at " + clock);

    long zero = now();
    List<String> actual = new ArrayList<>();
    AtomicInteger count = new AtomicInteger();
    Supplier<Promise<String>> task =
        () -> {
          actual.add("try at " + (now() - zero));
          int i = count.getAndIncrement();
          Move move = i <= last ? moves.get(i) : Move.SUCCEED;
          RuntimeException error =
              i % 2 == 0
                  ? new IllegalArgumentException("e" + i)
                  : new RuntimeException("e" + i, new IllegalStateException("cause"));
          return switch (move) {
            case SUCCEED -> sleep(duration(move, i)).then(woken -> "v" + i);
            case REJECT_SLOWLY -> sleep(duration(move, i)).thenCompose(woken -> Promise.<String>reject(error));
            case REJECT_NOW -> Promise.reject(error);
            case THROW -> throw error;
          };
        };
    retry
        .run(task, tries, firstPause)
        .thenAccept(
            value -> actual.add("value " + value + " at " + (now() - zero)),
            error -> actual.add("error " + error.getMessage() + " at " + (now() - zero)));
    await(sleep(clock + 2 * pause + 50));
    Expect.equal(expected, actual, "the history of " + moves);
  }
}
