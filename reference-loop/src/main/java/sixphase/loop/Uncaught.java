package sixphase.loop;

/** Nobody caught an exception or handled a rejection. Node would exit with code 1 here. */
public final class Uncaught extends RuntimeException {
  Uncaught(String what, RuntimeException cause) {
    super(what + ": " + cause, cause);
  }
}
