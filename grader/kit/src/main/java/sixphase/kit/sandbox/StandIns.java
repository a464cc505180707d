package sixphase.kit.sandbox;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Lets two scenarios give the student's code the very same functions and lists. Each argument whose
 * type is an interface is replaced by a stand-in, which passes everything on to the newest one.
 */
public final class StandIns {
  private final Class<?> contract;
  private final int leftOut;
  private final Map<Place, StandIn> byPlace = new HashMap<>();

  private record Place(int index, Class<?> type) {}

  /** The argument at the index {@code leftOut}, if there is one, gets no stand-in. */
  public StandIns(Class<?> contract, int leftOut) {
    this.leftOut = leftOut;
    this.contract = contract;
  }

  /** The subject, for one scenario. Only its first call gets the stand-ins. */
  @SuppressWarnings("unchecked") // C is the contract.
  public <C> C around(C subject) {
    AtomicBoolean isFirst = new AtomicBoolean(true);
    InvocationHandler handler =
        (self, method, arguments) -> {
          if (isFirst.getAndSet(false)) {
            replace(method.getParameterTypes(), arguments);
          }
          return forward(subject, method, arguments);
        };
    return contract.isInterface() ? (C) proxy(contract, handler) : subject;
  }

  private void replace(Class<?>[] types, Object[] arguments) {
    for (int i = 0; i < types.length; i++) {
      if (i != leftOut && types[i].isInterface() && !types[i].isSealed() && arguments[i] != null) {
        StandIn standIn = byPlace.computeIfAbsent(new Place(i, types[i]), StandIn::new);
        standIn.newest = arguments[i];
        arguments[i] = standIn.self;
      }
    }
  }

  private Object proxy(Class<?> type, InvocationHandler handler) {
    return Proxy.newProxyInstance(contract.getClassLoader(), new Class<?>[] {type}, handler);
  }

  private static @Nullable Object forward(
      @Nullable Object target, Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private final class StandIn implements InvocationHandler {
    final Object self;
    @Nullable Object newest;

    StandIn(Place place) {
      self = proxy(place.type(), this);
    }

    /** A hash table must find it again, whatever it stands for by then. */
    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments)
        throws Throwable {
      if (method.getDeclaringClass() == Object.class && !method.getName().equals("toString")) {
        return method.getName().equals("equals") ? proxy == arguments[0] : 1;
      }
      return forward(newest, method, arguments);
    }
  }
}
