package sixphase.student.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProseTest {
  @Test
  void breaksBetweenWordsAndKeepsTheIndent() {
    assertThat(Prose.wrap("  one two three\n\nfour\n", 9))
        .isEqualTo("  one two\n  three\n\nfour\n");
  }

  @Test
  void leavesALongWordWhole() {
    assertThat(Prose.wrap("see file:///a/long/path", 8)).isEqualTo("see\nfile:///a/long/path\n");
  }
}
