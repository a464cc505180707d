// Breaks cause: the tracking call is wrapped, and so is the order chain around it. Input: tracking rejects with E; the direct cause of the PageError is another PageError, not E.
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
    Promise<Profile> profile = required(shop.profile(customerId));
    Promise<Optional<Offer>> offer = profile.thenCompose(
        who -> shop.offer(who).then(Optional::of, error -> Optional.<Offer>empty()));
    Promise<Parcel> parcel = required(shop.order(customerId).thenCompose(
        order -> required(shop.tracking(order)).then(tracking -> new Parcel(order, tracking))));
    return async(() -> {
      await(Promise.all(List.of(profile, offer, parcel)));
      Parcel sent = await(parcel);
      return new AccountPage(await(profile), await(offer), sent.order(), sent.tracking());
    });
  }

  private record Parcel(Order order, Tracking tracking) {}

  private static <T> Promise<T> required(Promise<T> call) {
    return call.catchError(error -> {
      throw new PageError("A required call failed", error);
    });
  }
}
