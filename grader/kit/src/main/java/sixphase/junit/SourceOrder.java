package sixphase.junit;

import java.util.Comparator;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import sixphase.junit.Examples.Outcome;

/** Tests are written with the most basic first, so that is the failure to show first. */
public final class SourceOrder {
  private SourceOrder() {}

  /** Sorts outcomes as their methods stand in the class file. Reflection loses that order. */
  public static List<Outcome> sort(List<Outcome> outcomes, byte[] testClassFile) {
    ClassNode type = new ClassNode();
    new ClassReader(testClassFile).accept(type, ClassReader.SKIP_CODE);
    List<String> names = type.methods.stream().map(method -> method.name).toList();
    return outcomes.stream()
        .sorted(Comparator.comparingInt(outcome -> names.indexOf(outcome.name())))
        .toList();
  }
}
