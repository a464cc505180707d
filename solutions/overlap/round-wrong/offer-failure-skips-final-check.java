// Breaks optional: the handler for a failed offer stores the empty offer but does not look whether the page is complete. Input: profile 1 ms, order 1 ms, tracking 1 ms, and the offer fails after 10 ms; the promise never settles.
package course.overlap;

import static sixphase.js.Globals.*;

import java.util.Optional;
import java.util.function.Consumer;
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
    Parts parts = new Parts();
    Consumer<RuntimeException> fail = error -> parts.page.reject(new PageError("No page", error));
    shop.profile(customerId).thenAccept(profile -> {
      parts.profile = profile;
      shop.offer(profile).thenAccept(offer -> {
        parts.offer = Optional.of(offer);
        parts.finishIfComplete();
      }, error -> parts.offer = Optional.empty());
    }, fail);
    shop.order(customerId).thenAccept(order -> {
      parts.order = order;
      shop.tracking(order).thenAccept(tracking -> {
        parts.tracking = tracking;
        parts.finishIfComplete();
      }, fail);
    }, fail);
    return parts.page.promise();
  }

  private static final class Parts {
    final Deferred<AccountPage> page = Promise.withResolvers();
    Profile profile;
    Optional<Offer> offer;
    Order order;
    Tracking tracking;

    void finishIfComplete() {
      if (offer != null && tracking != null) {
        page.resolve(new AccountPage(profile, offer, order, tracking));
      }
    }
  }
}
