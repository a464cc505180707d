// Breaks cause: the caught error is unwrapped as if await had wrapped it. Input: order rejects with an error that has a cause; the PageError's direct cause is that inner cause, not the call's error.
package course.overlap;

import static sixphase.js.Globals.*;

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
    return async(() -> {
      Promise<Profile> profile = shop.profile(customerId);
      Promise<Order> order = shop.order(customerId);
      Promise<Optional<Offer>> offer = profile.thenCompose(
          p -> shop.offer(p).then(Optional::of, error -> Optional.<Offer>empty()));
      Promise<Tracking> tracking = order.thenCompose(shop::tracking);
      try {
        await(Promise.all(List.of(profile, order, offer, tracking)));
      } catch (RuntimeException error) {
        Throwable cause = error.getCause() != null ? error.getCause() : error;
        throw new PageError("The page could not be loaded", cause);
      }
      return new AccountPage(await(profile), await(offer), await(order), await(tracking));
    });
  }
}
