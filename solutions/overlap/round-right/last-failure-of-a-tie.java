// Failures are collected for a tick. The last of them is the cause, and the rest are suppressed.
package course.overlap;

import static sixphase.js.Globals.*;
import static sixphase.js.Node.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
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
    Deferred<AccountPage> page = Promise.withResolvers();
    Promise<Profile> profile = Promise.resolve(customerId).thenCompose(shop::profile);
    Promise<Order> order = shop.order(customerId);
    Promise<Tracking> tracking = order.thenCompose(shop::tracking);
    Promise<List<Settled<Offer>>> offer =
        profile.thenCompose(who -> Promise.allSettled(List.of(shop.offer(who))));
    Deque<RuntimeException> errors = new ArrayDeque<>();
    for (Promise<?> chain : List.of(offer, tracking)) {
      chain.catchAccept(error -> {
        errors.push(error);
        nextTick(() -> {
          PageError failure = new PageError(null, errors.peek());
          errors.stream().skip(1).forEach(failure::addSuppressed);
          page.reject(failure);
        });
      });
    }
    profile.thenCompose(p -> offer.thenCompose(f -> order.thenCompose(o -> tracking.then(t -> {
          Optional<Offer> maybe = f.get(0) instanceof Settled.Fulfilled<Offer> found
              ? Optional.of(found.value())
              : Optional.empty();
          return new AccountPage(p, maybe, o, t);
        }))))
        .thenAccept(page::resolve, reportedAbove -> {});
    return page.promise();
  }
}
