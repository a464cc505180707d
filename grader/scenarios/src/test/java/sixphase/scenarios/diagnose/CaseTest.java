package sixphase.scenarios.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sixphase.contracts.diagnose.DiagnoseContract.Cause;
import sixphase.contracts.diagnose.DiagnoseContract.Fix;

class CaseTest {
  static List<Case> cases() {
    return List.of(
        DiagnoseScenario.SIGN_IN,
        DiagnoseScenario.IMPORT_ROWS,
        DiagnoseScenario.WAIT_FOR_LOCK,
        DiagnoseScenario.LIVE_CHART,
        DiagnoseScenario.SEARCH_INDEX,
        DiagnoseScenario.READY_EVENT);
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("cases")
  void hasOneCauseAndOneFix(Case trouble) {
    assertThat(Cause.values()).filteredOn(cause -> trouble.faultOf(cause).isEmpty()).hasSize(1);
    assertThat(Fix.values()).filteredOn(fix -> trouble.faultOf(fix).isEmpty()).hasSize(1);
  }

  @Test
  void thePageShowsTheTimelinesAndGoalsOfTheProgramsThatRun() throws IOException {
    String page =
        Files.readString(
            Path.of(System.getProperty("repository.root"), "exercises/pages/diagnose.md"));

    assertThat(page)
        .contains(fenced(DiagnoseScenario.EXAMPLE))
        .containsSubsequence(cases().stream().map(CaseTest::fenced).toList());
  }

  private static String fenced(Case trouble) {
    return "```text\n" + trouble.chart() + "```";
  }
}
