package sixphase.junit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The end of a handout's {@code mvn test}. It runs inside Maven, after the tests: it prints their
 * report and, on a failure, ends Maven before Maven can bury the report under advice of its own.
 */
public record LastWord(boolean passed, String text) {
  private static final String PASSED = "passed\n";
  private static final String FAILED = "failed\n";

  /** Takes the file that the tests left. */
  public static void main(String[] args) throws IOException {
    LastWord word = take(Path.of(args[0]));
    System.out.println(Colours.forConsole().paint("\n" + word.text()));
    if (!word.passed()) {
      System.exit(1);
    }
  }

  /** Deletes the file, so that a later run in which no test starts cannot pass on its strength. */
  static LastWord take(Path file) throws IOException {
    if (!Files.exists(file)) {
      return new LastWord(
          false, "No test ran. Name an exercise's test as in: mvn test -Dtest=MapPoolTest\n");
    }
    String saved = Files.readString(file);
    Files.delete(file);
    return new LastWord(saved.startsWith(PASSED), saved.substring(saved.indexOf('\n') + 1));
  }

  void save(Path file) {
    try {
      Files.writeString(file, (passed ? PASSED : FAILED) + text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
