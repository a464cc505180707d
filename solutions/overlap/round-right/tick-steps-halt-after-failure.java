// Each call starts on a tick. No second call is made for a page that has failed.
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
  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    Load load = new Load();
    load.step(Part.ORDER, () -> shop.order(customerId),
        order -> load.step(Part.TRACKING, () -> shop.tracking(order), tracking -> {}));
    load.step(Part.PROFILE, () -> shop.profile(customerId),
        profile -> load.step(Part.OFFER, () -> shop.offer(profile), offer -> {}));
    return load.page.promise();
  }

  private enum Part { PROFILE, OFFER, ORDER, TRACKING }

  private static final class Load {
    final Deferred<AccountPage> page = Promise.withResolvers();
    final Map<Part, Object> answers = new EnumMap<>(Part.class);
    boolean failed;

    <T> void step(Part part, Supplier<Promise<T>> call, Consumer<T> next) {
      nextTick(() -> call.get().thenAccept(
          value -> {
            if (!failed) {
              next.accept(value);
              store(part, value);
            }
          },
          error -> {
            if (part == Part.OFFER) {
              store(part, null);
            } else {
              failed = true;
              page.reject(new PageError(part.name(), error));
            }
          }));
    }

    void store(Part part, Object answer) {
      answers.put(part, answer);
      if (answers.size() == Part.values().length) {
        page.resolve(new AccountPage(
            (Profile) answers.get(Part.PROFILE),
            Optional.ofNullable((Offer) answers.get(Part.OFFER)),
            (Order) answers.get(Part.ORDER),
            (Tracking) answers.get(Part.TRACKING)));
      }
    }
  }
}
