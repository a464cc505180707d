package sixphase.kit.sandbox;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the classes that could carry something over from one run, or call, to the next. */
final class StaticState {
  private static final Pattern IMMUTABLE =
      Pattern.compile(".|Ljava/(lang/(String|Integer|Long|Double|Boolean)|time/Duration);");
  private static final Pattern HARMLESS_CALL =
      Pattern.compile(
          "java/time/Duration\\..*|java/lang/\\w+\\.(valueOf|desiredAssertionStatus)|java/lang/Enum\\.<init>");

  private StaticState() {}

  /** Whether {@link Reinitialiser} has to start it afresh, and can. */
  static boolean isResettable(ClassNode type) {
    // A synthetic class holds only the tables of a switch on an enum.
    return (type.access & (ACC_ENUM | ACC_INTERFACE | ACC_SYNTHETIC)) == 0
        && (type.fields.stream().anyMatch(StaticState::isVariable)
            || type.methods.stream().anyMatch(method -> method.name.equals("<clinit>")));
  }

  /** The JVM holds on to an enum's constants and an interface's fields until it loads them anew. */
  static boolean needsFreshLoader(ClassNode type) {
    boolean isEnum = (type.access & ACC_ENUM) != 0;
    return (isEnum || (type.access & ACC_INTERFACE) != 0)
        && (type.fields.stream().anyMatch(StaticState::canChange)
            || type.methods.stream().anyMatch(method -> initialiserDoesWork(type, method)));
  }

  /** Within a run, only static state and the fields of the main object outlast a call. */
  static boolean canRemember(Submitted submitted, String main) {
    List<String> ancestors = submitted.ancestors(main).toList();
    return submitted.classes().stream()
        .anyMatch(
            type ->
                isResettable(type)
                    || needsFreshLoader(type)
                    || (ancestors.contains(type.name) && mayHaveFields(type, submitted)));
  }

  private static boolean mayHaveFields(ClassNode type, Submitted submitted) {
    return type.fields.stream().anyMatch(field -> (field.access & ACC_STATIC) == 0)
        || !(submitted.has(type.superName) || type.superName.equals("java/lang/Object"));
  }

  /** A static field that is not a compile-time constant. */
  static boolean isVariable(FieldNode field) {
    return (field.access & ACC_STATIC) != 0 && field.value == null;
  }

  private static boolean canChange(FieldNode field) {
    boolean madeByCompiler = (field.access & (ACC_SYNTHETIC | ACC_ENUM)) != 0;
    boolean constant = (field.access & ACC_FINAL) != 0 && IMMUTABLE.matcher(field.desc).matches();
    return !madeByCompiler && !constant;
  }

  /** An initialiser runs once per class loader, so only the first run would see its effects. */
  private static boolean initialiserDoesWork(ClassNode type, MethodNode method) {
    return method.name.startsWith("<")
        && !Arrays.stream(method.instructions.toArray())
            .allMatch(instruction -> isHarmless(type, instruction));
  }

  private static boolean isHarmless(ClassNode type, AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      boolean isOwn =
          call.owner.equals(type.name)
              || call.owner.equals(type.superName)
              || call.owner.matches(Pattern.quote(type.name) + "\\$\\d+");
      boolean makesOwnConstant =
          (type.access & ACC_ENUM) != 0 && isOwn && call.name.matches("<init>|\\$values");
      return makesOwnConstant || HARMLESS_CALL.matcher(call.owner + "." + call.name).matches();
    }
    return !(instruction instanceof FieldInsnNode field
        && (field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC)
        && !field.owner.equals(type.name));
  }
}
