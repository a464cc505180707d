// Breaks least-time: offer and tracking both wait for profile and order. Input: profile 1 ms, offer 4, order 3, tracking 1; offer starts at 3 ms and the page comes at 7 ms instead of 5.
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
      try {
        Promise<Profile> profile = shop.profile(customerId);
        Promise<Order> order = shop.order(customerId);
        await(Promise.all(List.of(profile, order)));

        Promise<Optional<Offer>> offer =
            shop.offer(await(profile)).then(o -> Optional.of(o), e -> Optional.<Offer>empty());
        Promise<Tracking> tracking = shop.tracking(await(order));
        await(Promise.all(List.of(offer, tracking)));

        return new AccountPage(await(profile), await(offer), await(order), await(tracking));
      } catch (RuntimeException e) {
        throw new PageError("The page could not be loaded", e);
      }
    });
  }
}
