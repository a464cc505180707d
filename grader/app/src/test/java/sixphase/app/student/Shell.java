package sixphase.app.student;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import sixphase.app.Sixphase;
import sixphase.app.Sixphase.Ended;

/** Types commands in one folder, with the JDK that runs the tests. */
record Shell(Path folder) {
  ProcessBuilder command(String... words) {
    ProcessBuilder command =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
    command.environment().put("JAVA_HOME", System.getProperty("java.home"));
    command
        .environment()
        .keySet()
        .removeIf(name -> name.matches("GIT_.*|MAVEN_(ARGS|BASEDIR|PROJ.*)"));
    return command;
  }

  /** Returns all that the command printed. */
  String expect(int exit, String... words) throws IOException, InterruptedException {
    Ended ended = Sixphase.run(command(words));
    assertThat(ended.exit()).as(ended.output()).isEqualTo(exit);
    return ended.output();
  }

  String run(String... words) throws IOException, InterruptedException {
    return expect(0, words);
  }

  void commitAll() throws IOException, InterruptedException {
    run("git", "add", "--all");
    String settings =
        "-c user.name=student-01 -c user.email=student-01@example.invalid -c commit.gpgsign=false";
    run(("git " + settings + " commit --quiet --no-verify -m Work").split(" "));
  }
}
