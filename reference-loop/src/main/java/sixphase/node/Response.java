package sixphase.node;

import sixphase.js.Promise;

/** A server's answer to a {@link Fetch#fetch fetch}. */
public final class Response {
  private final int status;
  private final String body;

  Response(int status, String body) {
    this.status = status;
    this.body = body;
  }

  public int status() {
    return status;
  }

  /** Whether the status is from 200 to 299. */
  public boolean ok() {
    return status >= 200 && status <= 299;
  }

  /** The body. It is a promise as in JavaScript, although here the body has already arrived. */
  public Promise<String> text() {
    return Promise.resolve(body);
  }
}
