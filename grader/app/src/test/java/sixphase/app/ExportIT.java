package sixphase.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs each bundle's entry script in that platform's folder layout. */
@DisabledOnOs(OS.WINDOWS)
class ExportIT {
  private static final String SEED = "556677889900";

  @TempDir Path folder;
  private Path root;
  private String oneLaneTooMany;

  @BeforeEach
  void writeTheCourse() throws IOException {
    root = folder.resolve("root");
    oneLaneTooMany =
        Sixphase.mapPoolSolution()
            .replace("lane <", "lane <=")
            .replace("int index =", "System.out.println(\"12:30 \\033[2J\"); int index =");
    Sixphase.write(
        folder.resolve("course.yaml"),
        "exercises: [map-pool, poll-until]\nweights:\n  map-pool: 2\nseed: " + SEED + "\n");
  }

  @Test
  void gradescope() throws Exception {
    export("gradescope", "bundle.zip");
    new Expander()
        .expand(
            "zip", folder.resolve("bundle.zip"), Files.createDirectories(root.resolve("source")));
    Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder"));
    Sixphase.write(root.resolve("submission/MapPool.java"), oneLaneTooMany);
    Sixphase.write(
        root.resolve("submission_metadata.json"),
        "{\"created_at\": \"2027-01-02T10:00:00.123456-08:00\", \"users\": [{\"id\": 1, \"name\": \"student-01\", \"email\": \"student-01@example.edu\"}]}");

    run("sh", "run_autograder");

    JsonNode results = results();
    assertThat(root.resolve("source/setup.sh")).exists();
    assertThat(results.get("score").asDouble()).isEqualTo(10);
    assertThat(results.get("output_format").asText()).isEqualTo("text");
    assertThat(results.findValuesAsText("max_score")).containsExactly("20.0", "10.0");
    assertThat(results.findValuesAsText("status")).containsExactly("failed", "failed");
    assertThat(results.at("/tests/0/output").asText())
        .contains("Rule \"limit\"", ">>", "\\u001b[2J");
  }

  @Test
  void prairieLearn() throws Exception {
    export("prairielearn", "course");
    Path question = folder.resolve("course/questions/sixphase/map-pool");
    PathUtils.copyDirectory(
        folder.resolve("course/serverFilesCourse"),
        Files.createDirectories(root.resolve("serverFilesCourse")));
    PathUtils.copyDirectory(
        question.resolve("tests"), Files.createDirectories(root.resolve("tests")));
    Sixphase.write(root.resolve("student/MapPool.java"), oneLaneTooMany);
    JsonNode entrypoint =
        new ObjectMapper()
            .readTree(question.resolve("info.json").toFile())
            .at("/externalGradingOptions/entrypoint");

    run(entrypoint.get(0).asText(), entrypoint.get(1).asText().replaceFirst("^/grade/", ""));

    assertThat(results().get("score").asDouble()).isEqualTo(0.5);
    assertThat(results().at("/tests/0/max_points").asDouble()).isEqualTo(10);
  }

  @Test
  void autolab() throws Exception {
    export("autolab", "root");
    Files.move(root.resolve("autograde-Makefile"), root.resolve("Makefile"));
    Sixphase.write(root.resolve("handin.java"), oneLaneTooMany);

    List<String> lines = run("make").lines().toList();

    assertThat(lines).last().isEqualTo("{\"scores\":{\"map-pool\":10.0,\"poll-until\":0.0}}");
  }

  private void export(String platform, String out) throws Exception {
    Sixphase.Ended ended =
        Sixphase.run(folder, "export", platform, "--out", out, "--course", "course.yaml");
    assertThat(ended.exit()).as(ended.output()).isZero();
  }

  private String run(String... command) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
    builder.environment().put("SIXPHASE_ROOT", root.toString());
    builder
        .environment()
        .merge("PATH", System.getProperty("java.home") + "/bin:", (path, jdk) -> jdk + path);
    Sixphase.Ended ended = Sixphase.run(builder);
    assertThat(ended.exit()).as(ended.output()).isZero();
    assertThat(ended.output()).doesNotContain(SEED, "\033");
    return ended.output();
  }

  private JsonNode results() throws IOException {
    String text = Files.readString(root.resolve("results/results.json"));
    assertThat(text).doesNotContain(SEED);
    return new ObjectMapper().readTree(text);
  }
}
