package course.overlap;

import static sixphase.js.Globals.*;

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
    Load load = new Load();
    shop.profile(customerId).thenAccept(profile -> {
      load.profile = profile;
      shop.offer(profile).thenAccept(offer -> {
        load.offer = offer;
        load.chainEnded();
      }, error -> load.chainEnded());
    }, load::fail);
    shop.order(customerId).thenAccept(order -> {
      load.order = order;
      shop.tracking(order).thenAccept(tracking -> {
        load.tracking = tracking;
        load.chainEnded();
      }, load::fail);
    }, load::fail);
    return load.page.promise();
  }

  private static final class Load {
    final Deferred<AccountPage> page = Promise.withResolvers();
    Profile profile;
    Offer offer;
    Order order;
    Tracking tracking;
    int open = 2;

    void chainEnded() {
      if (--open == 0) {
        page.resolve(new AccountPage(profile, Optional.ofNullable(offer), order, tracking));
      }
    }

    void fail(RuntimeException error) {
      page.reject(new PageError("The page could not be loaded", error));
    }
  }
}
