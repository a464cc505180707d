// Keeps the answers in a table, and lets a tick pass before each call and before the outcome.
package course.overlap;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sixphase.contracts.overlap.AccountPage;
import sixphase.contracts.overlap.OverlapContract;
import sixphase.contracts.overlap.PageError;
import sixphase.contracts.overlap.Shop;
import sixphase.contracts.overlap.Shop.Offer;
import sixphase.contracts.overlap.Shop.Order;
import sixphase.contracts.overlap.Shop.Profile;
import sixphase.contracts.overlap.Shop.Tracking;
import sixphase.js.*;

public class Overlap implements OverlapContract {
  private enum Part { PROFILE, OFFER, ORDER, TRACKING }

  private record Load(Map<Part, Object> answers, Deferred<AccountPage> page) {
    <T> void ask(Part part, Supplier<Promise<T>> call, Consumer<T> next) {
      nextTick(() -> call.get().thenAccept(
          answer -> {
            put(part, answer);
            next.accept(answer);
          },
          error -> {
            log(part + " failed at " + now());
            if (part == Part.OFFER) {
              put(part, null);
            } else {
              nextTick(() -> page.reject(new PageError(part.name(), error)));
            }
          }));
    }

    void put(Part part, Object answer) {
      answers.put(part, answer);
      if (answers.size() == Part.values().length) {
        nextTick(() -> page.resolve(new AccountPage(
            (Profile) answers.get(Part.PROFILE),
            Optional.ofNullable((Offer) answers.get(Part.OFFER)),
            (Order) answers.get(Part.ORDER),
            (Tracking) answers.get(Part.TRACKING))));
      }
    }
  }

  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    assert customerId != null;
    Load load = new Load(new EnumMap<>(Part.class), Promise.withResolvers());
    load.ask(Part.ORDER, () -> shop.order(customerId),
        order -> load.ask(Part.TRACKING, () -> shop.tracking(order), tracking -> {}));
    load.ask(Part.PROFILE, () -> shop.profile(customerId),
        profile -> load.ask(Part.OFFER, () -> shop.offer(profile), offer -> {}));
    return load.page().promise();
  }
}
