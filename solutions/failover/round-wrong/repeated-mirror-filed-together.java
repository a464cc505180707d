// Breaks all-fail: answers are filed by mirror, so those of a repeated mirror move up beside its first. Input: mirrors ["a", "b", "a"] all fail; the errors come as 0, 2, 1.
package course.failover;

import static sixphase.js.Globals.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import sixphase.contracts.failover.FailoverContract;
import sixphase.js.*;

public class Failover implements FailoverContract {
  @Override
  public <M, T> Promise<T> failover(List<M> mirrors, BiFunction<M, AbortSignal, Promise<T>> fetch) {
    AbortController controller = new AbortController();
    // A mirror may be listed twice, so each has a list. One with no name is filed on its own.
    Map<Object, List<Promise<T>>> byMirror = new LinkedHashMap<>();
    for (M mirror : mirrors) {
      Promise<T> answer = Promise.attempt(() -> fetch.apply(mirror, controller.signal()));
      byMirror.computeIfAbsent(mirror == null ? answer : mirror, key -> new ArrayList<>()).add(answer);
    }
    List<Promise<T>> answers = byMirror.values().stream().flatMap(List::stream).toList();
    return Promise.<T>any(answers).finallyRun(controller::abort);
  }
}
