package sixphase.scenarios.sharedstate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sixphase.contracts.sharedstate.SharedStateContract;
import sixphase.js.Promise;
import sixphase.kit.HouseRules.Values;
import sixphase.kit.Job;
import sixphase.kit.Millis;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/**
 * Asks one object for the total of each cart, {@code gapMs} apart. A cart is a list of prices, and
 * each takes {@code lookUpMs} to look up. The lanes are "cart 0", "cart 0 item 0" and so on. The
 * items with the first few different prices are called {@code names} instead, and all but the first
 * of those take half as long.
 */
public record SharedStateScenario(
    List<List<Integer>> carts, @Millis int gapMs, @Millis int lookUpMs, List<String> names)
    implements Scenario<SharedStateContract> {
  public SharedStateScenario(List<List<Integer>> carts, int gapMs) {
    this(carts, gapMs, 10);
  }

  public SharedStateScenario(List<List<Integer>> carts, int gapMs, int lookUpMs) {
    this(carts, gapMs, lookUpMs, List.of());
  }

  @Override
  public long horizon() {
    return 1_000 + carts.stream().mapToLong(cart -> gapMs + (lookUpMs + 10L) * cart.size()).sum();
  }

  @Override
  public void play(Supplier<SharedStateContract> subject, Stage stage) {
    SharedStateContract checkout = subject.get();
    Map<String, Integer> priceList = new HashMap<>();
    SharedStateContract.Prices prices =
        item ->
            priceList.containsKey(item)
                ? stage.task(String.valueOf(item), lookUp(item), priceList.get(item))
                : Promise.reject(stage.error("there is no item called " + item));
    for (int i = 0; i < carts.size(); i++) {
      String lane = "cart " + i;
      List<Integer> cart = carts.get(i);
      List<String> items =
          stage.list(
              IntStream.range(0, cart.size())
                  .mapToObj(n -> nameOf(lane + " item " + n, cart.get(n), stage)));
      IntStream.range(0, cart.size()).forEach(n -> priceList.put(items.get(n), cart.get(n)));
      stage.after(
          (long) i * gapMs,
          () -> stage.call(lane, cart.toString(), () -> checkout.total(items, prices)));
    }
  }

  private Job lookUp(String item) {
    boolean overtakes = lookUpMs > 1 && names.indexOf(item) > 0;
    return new Job(Job.Ending.SUCCEEDS, overtakes ? lookUpMs / 2 : lookUpMs, false);
  }

  private String nameOf(String place, int price, Stage stage) {
    int rank =
        names.isEmpty()
            ? 0
            : carts.stream().flatMap(List::stream).distinct().toList().indexOf(price);
    if (rank < names.size()) {
      return names.get(rank);
    }
    // With this twist, what costs the same is the same item, in whichever cart it lies.
    return stage.has(Values.SAME) ? "item for " + price : place;
  }
}
