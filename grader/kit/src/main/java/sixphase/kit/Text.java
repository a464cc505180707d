package sixphase.kit;

/** Text for people to read. What students control cannot act on a terminal or fill a page. */
public final class Text {
  private Text() {}

  /** Spells out control and direction characters. Line breaks and tabs stay. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              if (isHarmless(c)) {
                safe.appendCodePoint(c);
              } else {
                safe.append("\\u%04x".formatted(c));
              }
            });
    return safe.toString();
  }

  /** Printable text on one line, cut to about {@code max} characters. */
  public static String oneLine(String text, int max) {
    String cut = text.length() > max ? text.substring(0, max) + "..." : text;
    return printable(cut).replace("\n", "\\n");
  }

  /** Such as "1 exercise" or "2 exercises". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static boolean isHarmless(int c) {
    boolean reordersText = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    boolean noCharacter = Character.getType(c) == Character.SURROGATE || c == 0xfffe || c == 0xffff;
    return c == '\n' || c == '\t' || !(Character.isISOControl(c) || reordersText || noCharacter);
  }
}
