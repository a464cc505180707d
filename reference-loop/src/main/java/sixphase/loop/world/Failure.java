package sixphase.loop.world;

/** An operation failed in the world. The code is the operating system's, such as ENOENT. */
public final class Failure extends RuntimeException {
  private final String code;

  public Failure(String code, String detail) {
    super(code + ": " + detail, null, false, false);
    this.code = code;
  }

  public static Failure noSuchFile(String path) {
    return new Failure("ENOENT", "no such file or directory, open '" + path + "'");
  }

  public static Failure refused(String address) {
    return new Failure("ECONNREFUSED", "nothing listens at " + address);
  }

  public static Failure reset() {
    return new Failure("ECONNRESET", "the other side dropped the connection");
  }

  public static Failure portInUse(int port) {
    return new Failure("EADDRINUSE", "port " + port + " is in use");
  }

  public String code() {
    return code;
  }
}
