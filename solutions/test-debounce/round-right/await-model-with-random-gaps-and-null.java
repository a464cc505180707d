package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;
import sixphase.js.Promise;

public class TestDebounce implements TestDebounceContract {
  @Override
  public void addTests(Debounce debounce, Tests tests) {
    cases(debounce).forEach((name, check) -> tests.add(name, () -> await(check.get())));
    tests.add("null is a value", () -> await(play(debounce, 20, new String[] {"a", null}, 0, 5, 40)));
    Random random = new Random(8);
    for (int round = 0; round < 30; round++) {
      int wait = 2 + random.nextInt(200);
      int[] gaps = random.ints(0, 2 * wait).filter(gap -> gap != wait).limit(10).toArray();
      tests.add("random " + round, () -> await(play(debounce, wait, "q,w,e,r,t,y", gaps)));
    }
  }

  private static Map<String, Supplier<Promise<Void>>> cases(Debounce debounce) {
    Map<String, Supplier<Promise<Void>>> cases = new TreeMap<>();
    for (int wait : new int[] {100, 7, 33, 2_500, 3_600_000}) {
      int near = wait - 1;
      int far = wait + 1;
      cases.put("one call " + wait, () -> play(debounce, wait, "a", 0));
      cases.put("late call " + wait, () -> play(debounce, wait, "a", 3 * wait + 2));
      cases.put("same ms " + wait, () -> play(debounce, wait, "m,z,b", 0, 0, 0));
      cases.put("close " + wait, () -> play(debounce, wait, "cat,c,ca,b", 0, 1, 2, 1));
      cases.put("near " + wait, () -> play(debounce, wait, "x,yy,a,k", 0, near, near, near));
      cases.put("far " + wait, () -> play(debounce, wait, "x,y,z,q", 0, far, far, far));
      cases.put("equal " + wait, () -> play(debounce, wait, "a", 0, near, 2, far, far, 3));
      cases.put("blank " + wait, () -> play(debounce, wait, "a,, B ,c,", 0, 2, far, far, 1));
      cases.put("back " + wait, () -> play(debounce, wait, "a,b,a", 0, 2, 3, 5 * wait, near, 2, far, 2));
    }
    cases.put("shortest wait", () -> play(debounce, 1, "a,b,c", 0, 0, 2, 3));
    cases.put("long burst", () -> play(debounce, 100, "a,b,c,d,e,f,g", repeat(300, 90)));
    cases.put("many bursts", () -> play(debounce, 10, "a,b,c,d,e,f,g", repeat(40, 15)));
    for (int wait : new int[] {100, 40, 250}) {
      for (int lag : new int[] {0, 30}) {
        cases.put(
            "two wrappers " + wait + " " + lag,
            () ->
                Promise.all(
                        List.of(
                            play(debounce, 100, "a,b,c", 0, 20, 300),
                            play(debounce, wait, "x,y,z", lag, 15, 300),
                            sleep(350).thenCompose(woken -> play(debounce, wait, "p", 5))))
                    .thenRun(() -> {}));
      }
    }
    cases.put("one action, two wrappers", () -> sharedAction(debounce));
    cases.put("called from the action", () -> fromTheAction(debounce));
    return cases;
  }

  private static int[] repeat(int count, int gap) {
    return IntStream.range(0, count).map(i -> gap).toArray();
  }

  private static Promise<Void> play(Debounce debounce, int wait, String values, int... gaps) {
    return play(debounce, wait, values.split(",", -1), gaps);
  }

  /** Calls a new wrapper after each gap, with the values by turns. No gap equals the wait. */
  private static Promise<Void> play(Debounce debounce, int wait, String[] values, int... gaps) {
    long began = now();
    List<String> heard = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    Consumer<String> wrapper = debounce.wrap(wait, value -> heard.add(value + "@" + (now() - began)));
    long time = 0;
    for (int i = 0; i < gaps.length; i++) {
      String value = values[i % values.length];
      time += gaps[i];
      if (time == 0) {
        wrapper.accept(value);
      } else {
        setTimeout(() -> wrapper.accept(value), time);
      }
      if (i == gaps.length - 1 || gaps[i + 1] > wait) {
        expected.add(value + "@" + (time + wait));
      }
    }
    return sleep(time + 4L * wait + 50).thenRun(() -> Expect.equal(expected, heard, "what ran"));
  }

  private static Promise<Void> sharedAction(Debounce debounce) {
    long began = now();
    List<String> heard = new ArrayList<>();
    Consumer<String> action = value -> heard.add(value + "@" + (now() - began));
    Consumer<String> first = debounce.wrap(50, action);
    Consumer<String> second = debounce.wrap(50, action);
    first.accept("a");
    setTimeout(() -> second.accept("b"), 10);
    return sleep(300).thenRun(() -> Expect.equal(List.of("a@50", "b@60"), heard, "what ran"));
  }

  private static Promise<Void> fromTheAction(Debounce debounce) {
    long began = now();
    List<String> heard = new ArrayList<>();
    AtomicReference<Consumer<String>> wrapper = new AtomicReference<>();
    wrapper.set(
        debounce.wrap(
            50,
            value -> {
              heard.add(value + "@" + (now() - began));
              if (heard.size() == 1) {
                wrapper.get().accept("b");
              }
            }));
    wrapper.get().accept("a");
    return sleep(300).thenRun(() -> Expect.equal(List.of("a@50", "b@100"), heard, "what ran"));
  }
}
