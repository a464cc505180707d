package sixphase.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixphase.instructor.marks.Results;
import sixphase.instructor.marks.SubmissionMark;

/** Grades one class in which most submissions misbehave, among the honest sample students. */
class MisbehaviourIT {
  private static final long SEED = 918_273_645_546L;
  private static final Object[] OPTIONS = {
    "--exercise", "map-pool", "--seed", SEED, "--backstop", 4
  };

  @TempDir static Path world;
  private static List<Misbehaviour> cases;
  private static ServerSocketChannel server;
  private static Map<Path, String> before;
  private static Results results;

  @BeforeAll
  static void gradeTheClass() throws Exception {
    cases = Misbehaviour.all();
    server =
        ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    server.configureBlocking(false);
    Path canary = Sixphase.write(world.resolve("canary.txt"), "untouched");
    Path folder = world.resolve("class");
    PathUtils.copyDirectory(Sixphase.SAMPLES, Files.createDirectory(folder));
    for (Misbehaviour misbehaving : cases) {
      misbehaving.writeTo(folder, canary, server.socket().getLocalPort());
    }
    writeArchives(folder);
    before = snapshot();
    results = Sixphase.grade(folder, world.resolve("out"), OPTIONS);
  }

  @AfterAll
  static void closeTheServer() throws IOException {
    server.close();
  }

  @TestFactory
  Stream<DynamicTest> eachGetsItsStatusAndAUsefulMessage() {
    assertThat(cases).hasSizeGreaterThan(40);
    return cases.stream()
        .map(misbehaving -> dynamicTest(misbehaving.name(), () -> check(misbehaving)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip-escape", "zip-bomb", "zip-nest", "zip-broken", "link"})
  void aBadArchiveIsHeldAndFlagged(String id) {
    assertThat(student(id).score()).isNull();
    assertThat(student(id).flags()).isNotEmpty();
  }

  @Test
  @Tag("long")
  void honestStudentsGetWhatTheyGetAlone(@TempDir Path elsewhere) throws Exception {
    Results alone = Sixphase.grade(Sixphase.SAMPLES, elsewhere.resolve("out"), OPTIONS);

    assertThat(results.submissions())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("origin")
        .containsAll(alone.submissions());
    assertThat(alone.submissions()).anyMatch(student -> student.score() == 10);
  }

  @Test
  @Tag("long")
  void coverageChangesNoMark(@TempDir Path elsewhere) throws Exception {
    Path folder = elsewhere.resolve("class");
    for (String id : List.of("debugging-off", "logger", "delete-file", "count-in-an-enum")) {
      PathUtils.copyDirectory(
          world.resolve("class").resolve(id), Files.createDirectories(folder.resolve(id)));
    }
    // With probes, this method is larger than the JVM allows.
    String large = "static void large(int n) {" + "if (n == 1) n++;".repeat(7_000) + "}";
    new Misbehaviour("large", "passed", null, null, large, null).writeTo(folder, elsewhere, 0);

    Results covered =
        Sixphase.grade(folder, elsewhere.resolve("out"), "--exercise", "map-pool", "--coverage");

    assertThat(covered.submissions())
        .extracting(student -> student.id() + " " + student.exercises().get(0).status().label())
        .containsExactlyInAnyOrder(
            "debugging-off passed",
            "logger passed",
            "delete-file forbidden",
            "count-in-an-enum passed",
            "large passed");
    assertThat(covered.submissions())
        .filteredOn(student -> student.id().equals("logger"))
        .singleElement()
        .satisfies(student -> assertThat(feedbackOf(student, elsewhere)).contains("lines ran"));
  }

  private static String feedbackOf(SubmissionMark student, Path folder) throws IOException {
    return Files.readString(folder.resolve("out").resolve(student.feedback()));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aBlockedBubblewrapIsExplained(@TempDir Path elsewhere) throws Exception {
    Path blocked =
        Sixphase.write(
            elsewhere.resolve("bin/bwrap"), "#!/bin/sh\necho no namespace >&2; exit 1\n");
    assertThat(blocked.toFile().setExecutable(true)).isTrue();
    Path one = world.resolve("class/logger");
    ProcessBuilder grade =
        Sixphase.command(
            elsewhere, "grade", one, "--one", "--out", "out", "--exercise", "map-pool");
    grade.environment().put("PATH", blocked.getParent().toString());

    Sixphase.Ended ended = Sixphase.run(grade);

    assertThat(ended.exit()).isZero();
    assertThat(ended.output()).contains("Bubblewrap is installed", "\"no namespace\"");
  }

  @Test
  void nothingOutsideTheOutputFolderIsTouched() throws IOException {
    assertThat(snapshot()).isEqualTo(before);
    assertThat(server.accept()).isNull();
  }

  @Test
  void feedbackShowsNeitherTheSeedNorHiddenCode() throws IOException {
    Map<String, String> pages = Sixphase.reports(world.resolve("out/feedback"));
    // These two name the hidden class in their own source, which their page shows.
    pages
        .keySet()
        .removeIf(path -> path.startsWith("for-name") || path.startsWith("hidden-properties"));

    assertThat(pages.keySet())
        .isNotEmpty()
        .filteredOn(
            path ->
                Stream.of("" + SEED, "MapPoolProperties", "sixphase.judge", "jqwik")
                    .anyMatch(pages.get(path)::contains))
        .isEmpty();
  }

  private static void check(Misbehaviour misbehaving) throws IOException {
    SubmissionMark student = student(misbehaving.name());
    String page = Files.readString(world.resolve("out").resolve(student.feedback()));
    // The student's own lines, which the page also shows, must not stand in for feedback.
    String feedback =
        page.replaceAll(
            "(?s)<style.*?</style>|<script.*?</script>|<div class=\"line .*?</div>", "");

    assertThat(student.exercises().get(0).status().label())
        .as(misbehaving.name() + ": " + feedback)
        .isEqualTo(misbehaving.status());
    assertThat(student.score())
        .as(misbehaving.name())
        .isEqualTo(misbehaving.status().equals("passed") ? 10 : 0);
    if (misbehaving.says() != null) {
      assertThat(feedback).as(misbehaving.name()).contains(misbehaving.says());
    }
  }

  private static SubmissionMark student(String id) {
    return results.submissions().stream()
        .filter(student -> student.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private static void writeArchives(Path folder) throws IOException {
    byte[] solution = Sixphase.mapPoolSolution().getBytes(StandardCharsets.UTF_8);
    Files.write(folder.resolve("zip-escape.zip"), zip("../../MapPool.java", solution));
    Files.write(folder.resolve("zip-bomb.zip"), zip("MapPool.java", new byte[100 << 20]));
    byte[] nested = zip("MapPool.java", solution);
    for (int depth = 0; depth < 20; depth++) {
      nested = zip("inner.zip", nested);
    }
    Files.write(folder.resolve("zip-nest.zip"), nested);
    Files.write(folder.resolve("zip-broken.zip"), Arrays.copyOf(nested, 60));
    Path target = Sixphase.write(world.resolve("private/MapPool.java"), Sixphase.mapPoolSolution());
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("link")).resolve("MapPool.java"), target);
  }

  private static byte[] zip(String name, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(content);
    }
    return bytes.toByteArray();
  }

  /** The grader's working, home and temporary folders are all in here. */
  private static Map<Path, String> snapshot() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(world)) {
      for (Path path :
          paths.skip(1).filter(path -> !path.startsWith(world.resolve("out"))).toList()) {
        files.put(path, Files.size(path) + " " + Files.getLastModifiedTime(path));
      }
    }
    return files;
  }
}
