package sixphase.marks;

import java.util.List;
import sixphase.compile.SourceFile;
import sixphase.manifest.Exercise;
import sixphase.result.Verdict;

/** One exercise of one submission with all that its feedback shows. */
public record Graded(Exercise exercise, Verdict verdict, List<SourceFile> files) {}
