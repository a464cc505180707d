// Breaks apart: no wrapper is called after one with another wait has been made. Input: a debounce that keeps the newest waitMs in a field; every test passes.
// Timers and callbacks: marble diagrams, in which brackets hold calls of the same frame.
package course.testdebounce;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.function.*;
import sixphase.contracts.testdebounce.*;
import sixphase.contracts.shared.*;

public class TestDebounce implements TestDebounceContract {
  private record Lane(int waitFrames, String calls, String runs) {}

  private static final List<List<Lane>> DIAGRAMS = List.of(
      List.of(new Lane(4, "-", "-")),
      List.of(new Lane(4, "------a", "----------a")),
      List.of(new Lane(4, "mz--b", "--------b")),
      List.of(new Lane(4, "(bca)-----d(ef)", "----a------f")),
      List.of(new Lane(4, "a--a--a", "----------a")),
      List.of(new Lane(4, "aba", "------a")),
      List.of(new Lane(4, "cat_", "-------_")),
      List.of(new Lane(4, "a----a----bc---------d-e-----f", "----a----a-----c-----------e-----f")),
      List.of(new Lane(3, "a-b-".repeat(30) + "c", "-".repeat(123) + "c")),
      List.of(new Lane(30, "a" + "-".repeat(28) + "b", "-".repeat(59) + "b")),
      List.of(new Lane(4, "a-b", "------b"), new Lane(4, "-x-y", "-------y")),
      List.of(new Lane(7, "a", "-------a"), new Lane(2, "-x--y", "---x--y")));

  @Override
  public void addTests(Debounce debounce, Tests tests) {
    for (int frame : new int[] {1, 13, 50}) {
      for (List<Lane> diagram : DIAGRAMS) {
        tests.add(frame + " ms frames: " + diagram, () -> play(debounce, diagram, frame));
      }
    }
    tests.add("one action, two wrappers", () -> {
      List<String> seen = new ArrayList<>();
      Consumer<String> action = seen::add;
      Consumer<String> one = debounce.wrap(30, action);
      Consumer<String> two = debounce.wrap(30, action);
      one.accept("long text");
      setTimeout(() -> one.accept("short"), 2);
      setTimeout(() -> two.accept("other"), 9);
      await(sleep(120));
      Expect.equal(List.of("short", "other"), seen, "what ran");
    });
  }

  /** The values of each frame. An underscore is the empty text. */
  private static TreeMap<Integer, List<String>> parse(String marbles) {
    TreeMap<Integer, List<String>> frames = new TreeMap<>();
    int at = 0;
    boolean grouped = false;
    for (char c : marbles.toCharArray()) {
      if (c == '(' || c == ')') grouped = c == '(';
      else if (c != '-') frames.computeIfAbsent(at, k -> new ArrayList<>()).add(c == '_' ? "" : "" + c);
      if (!grouped) at++;
    }
    return frames;
  }

  private static void play(Debounce debounce, List<Lane> diagram, int frame) {
    long start = now();
    List<List<String>> wanted = new ArrayList<>();
    List<List<String>> seen = new ArrayList<>();
    int end = 0;
    for (Lane lane : diagram) {
      List<String> want = new ArrayList<>();
      List<String> got = new ArrayList<>();
      wanted.add(want);
      seen.add(got);
      parse(lane.runs()).forEach((at, values) -> values.forEach(v -> want.add(v + "@" + at * frame)));
      Consumer<String> wrapper =
          debounce.wrap(lane.waitFrames() * frame, v -> got.add(v + "@" + (now() - start)));
      parse(lane.calls()).forEach((at, values) -> {
        if (at == 0) values.forEach(wrapper);
        else setTimeout(() -> values.forEach(wrapper), at * frame);
      });
      end = Math.max(end, lane.runs().length() + 2 * lane.waitFrames());
    }
    await(sleep(end * frame + 2));
    Expect.equal(wanted, seen, "the runs");
  }
}
