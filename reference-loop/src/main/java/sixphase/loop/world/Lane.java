package sixphase.loop.world;

import java.util.ArrayDeque;

/** Simulated events that never overtake each other, however the host breaks ties. */
final class Lane {
  private final VirtualWorld world;
  private final ArrayDeque<Runnable> onTheWay = new ArrayDeque<>();

  Lane(VirtualWorld world) {
    this.world = world;
  }

  void send(long ms, String label, Runnable event) {
    onTheWay.add(event);
    world.eventAfter(ms, label, () -> onTheWay.remove().run());
  }
}
