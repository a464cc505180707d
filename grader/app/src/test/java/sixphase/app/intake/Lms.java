package sixphase.app.intake;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Writes downloads. Work that is late came on 10 March 2027 at 08:00 in New York. */
enum Lms {
  FOLDERS("student-%d", false),
  CANVAS("4%d", true),
  MOODLE("52%d", false),
  BLACKBOARD("student_%d", true),
  BRIGHTSPACE("31%d-90412", true),
  GRADESCOPE("00%d", true);

  private static final Uploads FIRST_TRY = Uploads.NONE.with("MapPool.java", "class MapPool {");

  private final String idFormat;
  private final boolean tellsLateness;

  record Student(int number, boolean late, Uploads work) {}

  Lms(String idFormat, boolean tellsLateness) {
    this.idFormat = idFormat;
    this.tellsLateness = tellsLateness;
  }

  String id(Student student) {
    return idFormat.formatted(student.number());
  }

  boolean showsLate(Student student) {
    return tellsLateness && student.late();
  }

  Uploads download(List<Student> students) throws IOException {
    Uploads all = Uploads.NONE;
    StringBuilder metadata = new StringBuilder("---\n");
    for (Student student : students) {
      all = all.with(entries(student));
      metadata.append(
          "submission_%d:\n  :submitters:\n  - :name: Student\n    :sid: '%s'\n  :created_at: %s\n"
              .formatted(
                  student.number(),
                  id(student),
                  student.late()
                      ? "2027-03-10 13:00:00.000000000 Z"
                      : "2027-03-09 20:59:30.000000000 -08:00"));
    }
    if (this == GRADESCOPE) {
      all = all.with("submission_metadata.yml", metadata.toString()).behind("assignment_7_export/");
    }
    return all.zipped("download.zip");
  }

  private Uploads entries(Student student) {
    String id = id(student);
    Uploads work = student.work();
    boolean late = student.late();
    return switch (this) {
      case FOLDERS -> work.behind(id + "/");
      case CANVAS -> {
        AtomicInteger attachment = new AtomicInteger(student.number() * 100);
        String front = "student" + (late ? "_LATE_" : "_") + id + "_";
        yield work.renamed(name -> front + attachment.incrementAndGet() + "_" + name);
      }
      case MOODLE -> work.behind("Student_" + id + "_assignsubmission_file/");
      case BLACKBOARD -> {
        String front = "Lab 2_" + id + "_attempt_2027-03-";
        String latest = front + (late ? "10-08-00-00" : "09-23-59-30");
        yield work.behind(latest + "_")
            .with(latest + ".txt", "Name: Student (" + id + ")\n")
            .with(FIRST_TRY.behind(front + "09-09-00-00_"));
      }
      case BRIGHTSPACE -> {
        String front = id + " - Student - Mar ";
        yield work.behind(front + (late ? "10, 2027 800 AM/" : "9, 2027 1159 PM/"))
            .with(FIRST_TRY.behind(front + "9, 2027 900 AM/"));
      }
      case GRADESCOPE -> work.behind("submission_" + student.number() + "/");
    };
  }
}
