package sixphase.loop;

/** The loop is alive, but nothing more will happen in the time that is being simulated. */
final class HorizonReached extends Halt {
  HorizonReached() {
    super("simulated time has run out");
  }
}
