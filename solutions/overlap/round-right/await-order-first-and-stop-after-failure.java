package course.overlap;

import static sixphase.js.Globals.*;

import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import sixphase.contracts.overlap.*;
import sixphase.contracts.overlap.Shop.*;
import sixphase.js.*;

public class Overlap implements OverlapContract {
  @Override
  public Promise<AccountPage> loadPage(String customerId, Shop shop) {
    Deferred<AccountPage> page = Promise.withResolvers();
    AtomicBoolean failed = new AtomicBoolean();
    Consumer<RuntimeException> fail = error -> {
      if (!failed.getAndSet(true)) page.reject(new PageError("", error));
    };
    record Parcel(Order order, Tracking tracking) {}
    record Person(Profile profile, Optional<Offer> offer) {}
    Promise<Parcel> parcel = async(() -> {
      try {
        Order order = await(shop.order(customerId));
        return failed.get() ? null : new Parcel(order, await(shop.tracking(order)));
      } catch (RuntimeException error) {
        fail.accept(error);
        return null;
      }
    });
    Promise<Person> person = async(() -> {
      try {
        Profile profile = await(shop.profile(customerId));
        if (failed.get()) return null;
        return new Person(
            profile, await(shop.offer(profile).then(Optional::of, error -> Optional.<Offer>empty())));
      } catch (RuntimeException error) {
        fail.accept(error);
        return null;
      }
    });
    async(() -> {
      Parcel what = await(parcel);
      Person who = await(person);
      if (failed.get()) return;
      page.resolve(new AccountPage(who.profile(), who.offer(), what.order(), what.tracking()));
    });
    return page.promise();
  }
}
