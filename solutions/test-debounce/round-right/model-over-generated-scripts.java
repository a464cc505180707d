package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sixphase.contracts.shared.Expect;
import sixphase.contracts.shared.Tests;
import sixphase.contracts.testdebounce.Debounce;
import sixphase.contracts.testdebounce.TestDebounceContract;

public class TestDebounce implements TestDebounceContract {
  private record Call(int gap, int wrapper, String value) {}

  private record Mark(long at, String value) {}

  @Override
  public void addTests(Debounce debounce, Tests tests) {
    for (int wait : new int[] {2, 7, 100, 250, 3000}) {
      int[] gaps = {0, 1, wait / 2, wait - 1, wait + 1, 3 * wait};
      List<Call> pairs = new ArrayList<>();
      for (int gap : gaps) {
        pairs.add(new Call(2 * wait, 0, "long first"));
        pairs.add(new Call(gap, 0, "after " + gap));
      }
      List<Call> endless = IntStream.range(0, 30).mapToObj(i -> new Call(wait - 1, 0, "v" + i)).toList();
      tests.add("no call, " + wait, () -> play(debounce, List.of(), wait));
      tests.add("one call, " + wait, () -> play(debounce, List.of(new Call(0, 0, "x")), wait));
      tests.add("pairs, " + wait, () -> play(debounce, pairs, wait));
      tests.add("long burst, " + wait, () -> play(debounce, endless, wait));
      tests.add("mixed, " + wait, () -> play(debounce, mixed(gaps, 1), wait));
      tests.add("twins, " + wait, () -> play(debounce, mixed(gaps, 2), wait, wait));
      tests.add("three, " + wait, () -> play(debounce, mixed(gaps, 3), wait, 2 * wait, wait + 3));
    }
  }

  private static List<Call> mixed(int[] gaps, int wrappers) {
    String[] values = {"a", "a", "ab", "", " B ", "zzz"};
    Random random = new Random(wrappers);
    List<Call> calls = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      int gap = gaps[random.nextInt(gaps.length)];
      calls.add(new Call(gap, random.nextInt(wrappers), values[random.nextInt(values.length)]));
    }
    return calls;
  }

  private static void play(Debounce debounce, List<Call> calls, int... waits) {
    List<Probe> probes = Arrays.stream(waits).mapToObj(wait -> new Probe(debounce, wait)).toList();
    for (Call call : calls) {
      if (call.gap() > 0) {
        await(sleep(call.gap()));
      }
      probes.get(call.wrapper()).call(call.value());
    }
    await(sleep(5 * Arrays.stream(waits).max().getAsInt() + 100));
    probes.forEach(probe -> Expect.equal(probe.due, probe.ran, "what ran"));
  }

  /** A wrapper, with what it should do and what it did. */
  private static final class Probe {
    final List<Mark> due = new ArrayList<>();
    final List<Mark> ran = new ArrayList<>();
    final Consumer<String> wrapper;
    final int wait;

    Probe(Debounce debounce, int wait) {
      this.wait = wait;
      wrapper = debounce.wrap(wait, value -> ran.add(new Mark(now(), value)));
    }

    void call(String value) {
      long last = due.isEmpty() ? -1 : due.get(due.size() - 1).at();
      if (last == now()) {
        return; // A tie may go either way, so this call is left out.
      }
      if (last > now()) {
        due.remove(due.size() - 1);
      }
      due.add(new Mark(now() + wait, value));
      wrapper.accept(value);
    }
  }
}
