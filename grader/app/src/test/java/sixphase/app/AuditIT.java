package sixphase.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixphase.kit.manifest.Course;
import sixphase.kit.manifest.Exercise;

class AuditIT {
  /** All exercises take minutes, so CI takes a sample. */
  private static final int EVERY = Integer.getInteger("sixphase.every", 1);

  @Test
  void holdsForTheCourse(@TempDir Path folder) throws Exception {
    List<String> arguments =
        new ArrayList<>(List.of("audit", "--seeds=" + Integer.getInteger("sixphase.seeds", 2)));
    List<Exercise> all = Course.bundled().exercises();
    for (int i = EVERY - 1; i < all.size(); i += EVERY) {
      arguments.add(all.get(i).id());
    }

    Sixphase.Ended audit = Sixphase.run(folder, arguments.toArray());

    assertThat(audit.exit()).as(audit.output()).isZero();
    int wrongAnswers =
        Integer.parseInt(audit.output().replaceAll("(?s).*, (\\d+) wrong answers.*", "$1"));
    assertThat(wrongAnswers).isGreaterThanOrEqualTo(200 / EVERY);
  }
}
