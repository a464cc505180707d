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
    Deferred<AccountPage> page = Promise.withResolvers();
    Consumer<RuntimeException> fail =
        error -> page.reject(new PageError("The page could not be loaded", error));
    Promise<Left> left =
        shop.profile(customerId)
            .thenCompose(
                profile ->
                    shop.offer(profile)
                        .then(
                            offer -> new Left(profile, Optional.ofNullable(offer)),
                            error -> new Left(profile, Optional.empty())));
    Promise<Right> right =
        shop.order(customerId)
            .thenCompose(order -> shop.tracking(order).then(tracking -> new Right(order, tracking)));
    right.catchAccept(fail);
    left.thenCompose(
            l -> right.then(r -> new AccountPage(l.profile(), l.offer(), r.order(), r.tracking())))
        .thenAccept(page::resolve, fail);
    return page.promise();
  }

  private record Left(Profile profile, Optional<Offer> offer) {}

  private record Right(Order order, Tracking tracking) {}
}
