package sixphase.kit;

/** An error that a scenario made. Students cannot make one, so its name proves where it is from. */
final class SimulatedError extends RuntimeException {
  private final String name;

  SimulatedError(String name) {
    super(name, null, false, false);
    this.name = name;
  }

  String name() {
    return name;
  }
}
