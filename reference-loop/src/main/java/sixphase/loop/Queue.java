package sixphase.loop;

/** Where a callback waits for its turn. */
public enum Queue {
  SCRIPT("script"),
  TICK("nextTick"),
  MICROTASK("microtask"),
  TIMER("timer"),
  PENDING("pending"),
  IO("I/O"),
  IMMEDIATE("immediate"),
  CLOSE("close"),

  // Only a browser has these.
  INPUT("user input"),
  MESSAGE("message"),
  ANIMATION_FRAME("animation frame"),
  RENDER("render"),
  IDLE("idle");

  static final int COUNT = values().length;

  private final String label;

  Queue(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** Whether a callback from this queue opens a new turn, rather than finishing the current one. */
  public boolean isMacrotask() {
    return this != TICK && this != MICROTASK;
  }
}
