package sixphase.loop.world;

import java.net.URI;

/** An address that can be fetched. */
public record HttpUrl(URI uri) {
  /** Throws {@link IllegalArgumentException} unless the text is an http or https URL. */
  public static HttpUrl parse(String text) {
    URI uri = URI.create(text);
    if (uri.getHost() == null || !text.matches("(?i)https?://.*")) {
      throw new IllegalArgumentException("Expected http:// or https:// and a host: " + text);
    }
    return new HttpUrl(uri);
  }
}
