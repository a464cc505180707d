package sixphase.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Decodes chunks whose borders may fall inside a character. */
final class Utf8Stream {
  private final CharsetDecoder decoder =
      UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  private ByteBuffer leftOver = ByteBuffer.allocate(0);

  String decode(byte[] chunk) {
    leftOver = ByteBuffer.allocate(leftOver.remaining() + chunk.length).put(leftOver).put(chunk);
    CharBuffer text = CharBuffer.allocate(leftOver.flip().remaining());
    decoder.decode(leftOver, text, false);
    return text.flip().toString();
  }
}
