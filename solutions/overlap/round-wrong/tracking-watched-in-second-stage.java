// Breaks fail-fast: all calls start on time, but tracking is watched only once the profile is in. Input: profile 50 ms, order 1 ms, and tracking fails 1 ms later; the promise rejects at 50 ms, not at 2.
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
    Promise<Profile> profile = shop.profile(customerId);
    Promise<Order> order = shop.order(customerId);
    Promise<Optional<Offer>> offer =
        profile.thenCompose(shop::offer).then(Optional::of, error -> Optional.<Offer>empty());
    Promise<Tracking> tracking = order.thenCompose(shop::tracking);
    // The error is read below. This keeps it from being unhandled until then.
    tracking.catchAccept(error -> {});
    return async(() -> {
      try {
        await(Promise.all(List.of(profile, order)));
        await(Promise.all(List.of(offer, tracking)));
        return new AccountPage(await(profile), await(offer), await(order), await(tracking));
      } catch (RuntimeException error) {
        throw new PageError("The page could not be loaded", error);
      }
    });
  }
}
