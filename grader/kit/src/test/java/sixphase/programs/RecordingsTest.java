package sixphase.programs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixphase.loop.NodeLoop;
import sixphase.loop.VirtualHost;

/** The loop against Node 24.16.0, recorded under a virtual clock. */
class RecordingsTest {
  @ParameterizedTest
  @CsvSource({"node-24.jsonl, 611", "node-24-seed-20270102.jsonl, 600"})
  void reproducesEveryLineAndItsTime(String file, int count) throws IOException {
    List<Program> programs =
        new ObjectMapper()
            .readerFor(Program.class)
            .<Program>readValues(getClass().getResourceAsStream("/recordings/" + file))
            .readAll();

    assertThat(programs).hasSize(count);
    assertThat(programs)
        .filteredOn(p -> !Interpreter.run(p, new NodeLoop(new VirtualHost())).equals(p.output()))
        .extracting(Program::id)
        .isEmpty();
  }
}
