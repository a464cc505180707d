package sixphase.kit.sandbox;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** One exercise's classes, fenced in by the allow-list, metered and ready to load. */
public final class Sandbox {
  /** The allowed classes that hold a monitor while they call the student's code. */
  private static final Pattern LOCKING =
      Pattern.compile(
          "java\\.util\\.(Vector|Stack|Hashtable|concurrent\\.(ConcurrentHashMap|CopyOnWrite).*)");

  private static final int LOADERS_PER_COLLECTION = 64;

  private final String mainClass;
  private final ClassLoader course;
  private final Map<String, byte[]> rewritten = new HashMap<>();
  private boolean needsFreshLoader;
  private boolean mayHoldAMonitor;
  private boolean canRemember;
  private int loadersMade;
  private String advice = "";
  private @Nullable Loader loader;

  private Sandbox(String mainClass, ClassLoader course) {
    this.course = course;
    this.mainClass = mainClass;
  }

  /**
   * Admits {@code mainClass} and every class of the student's that it leads to. What is forbidden
   * in them stops only a run that reaches it.
   *
   * @param classFiles finds a student's class by its binary name
   * @param bans lines that take built-ins off the allow-list
   * @param tool rewrites each class first, as a coverage tool does; methods that it adds are
   *     trusted
   * @param course loads the contracts
   * @throws Forbidden if no run could begin, or the grader could not compile the code
   */
  public static Sandbox admit(
      String mainClass,
      Function<String, Optional<byte[]>> classFiles,
      List<String> bans,
      UnaryOperator<byte[]> tool,
      ClassLoader course) {
    Submitted submitted = new Submitted(course);
    Map<String, List<MethodNode>> addedByTool = new HashMap<>();
    Deque<String> toRead = new ArrayDeque<>(List.of(mainClass));
    Set<String> seen = new HashSet<>(toRead);
    while (!toRead.isEmpty()) {
      Optional<byte[]> file = classFiles.apply(toRead.remove());
      if (file.isPresent()) {
        ClassNode original = read(file.get(), seen, toRead);
        byte[] changed = tool.apply(file.get());
        ClassNode type = changed == file.get() ? original : read(changed, seen, toRead);
        addedByTool.put(type.name, takeAddedMethods(type, original));
        submitted.add(type);
      }
    }
    Sandbox sandbox = new Sandbox(mainClass, course);
    sandbox.mayHoldAMonitor = seen.stream().anyMatch(LOCKING.asMatchPredicate());
    sandbox.canRemember = StaticState.canRemember(submitted, mainClass.replace('.', '/'));
    sandbox.rewrite(submitted, AllowList.with(bans), addedByTool);
    return sandbox;
  }

  /** What looks like a mistake in the code, to be said with any failure. It is often empty. */
  public String advice() {
    return advice;
  }

  /** Whether the code can run under a monitor. Its own {@code synchronized} has been taken out. */
  public boolean mayHoldAMonitor() {
    return mayHoldAMonitor;
  }

  /** Whether the code has any place in which one call could leave something for the next. */
  public boolean canRemember() {
    return canRemember;
  }

  /** The main class for one run. Its static fields, and those of its helpers, start afresh. */
  public Class<?> load() {
    try {
      if (loader == null || needsFreshLoader) {
        loader = null;
        collectOldLoaders();
        loader = new Loader();
      }
      return loader.beginRun();
    } catch (ReflectiveOperationException e) {
      throw new NoClassDefFoundError(mainClass);
    }
  }

  /**
   * The JDK keeps the types of all lambdas in one hash table. With constant identity hashes they
   * all collide, so each loader that is not yet collected makes the next one slower.
   */
  private void collectOldLoaders() {
    if (++loadersMade % LOADERS_PER_COLLECTION == 0) {
      System.gc();
    }
  }

  private void rewrite(
      Submitted submitted, AllowList allowed, Map<String, List<MethodNode>> added) {
    Inspector inspector = new Inspector(allowed, submitted);
    for (ClassNode type : submitted.classes()) {
      if (Submitted.dotted(type.name).equals(mainClass)) {
        requireUsable(type, inspector);
      }
      advice = ForgottenAwait.adviceFor(type).orElse(advice);
      Fences.build(type, inspector, submitted);
      needsFreshLoader |= StaticState.needsFreshLoader(type);
    }
    Reinitialiser reinitialiser = new Reinitialiser(submitted);
    if (reinitialiser.isNeeded()) {
      rewritten.put(Reinitialiser.CURRENT_RUN, Reinitialiser.currentRunClass());
    }
    for (ClassNode type : submitted.classes()) {
      Instrumenter.instrument(type);
      reinitialiser.rewrite(type);
      type.methods.addAll(added.getOrDefault(type.name, List.of()));
      rewritten.put(Submitted.dotted(type.name), write(type));
    }
  }

  private void requireUsable(ClassNode main, Inspector inspector) {
    if (AllowList.isReserved(mainClass)) {
      throw refusal(main, "The package of " + mainClass + " is not yours: keep the starter's.");
    }
    Optional<String> supertype = inspector.inspectType(main.name);
    if (supertype.isPresent()) {
      throw refusal(main, Advice.refusal(supertype.get()));
    }
  }

  private static ClassNode read(byte[] file, Set<String> seen, Deque<String> toRead) {
    Remapper mentions =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String internalName) {
            String name = Submitted.dotted(internalName);
            if (seen.add(name) && !AllowList.isReserved(name)) {
              toRead.add(name);
            }
            return internalName;
          }
        };
    ClassNode type = new ClassNode();
    new ClassReader(file).accept(new ClassRemapper(type, mentions), ClassReader.EXPAND_FRAMES);
    return type;
  }

  private static List<MethodNode> takeAddedMethods(ClassNode type, ClassNode original) {
    Set<String> own =
        original.methods.stream().map(old -> old.name + old.desc).collect(Collectors.toSet());
    List<MethodNode> added =
        type.methods.stream().filter(method -> !own.contains(method.name + method.desc)).toList();
    type.methods.removeAll(added);
    return added;
  }

  private static byte[] write(ClassNode type) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    try {
      type.accept(writer);
      return writer.toByteArray();
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      throw refusal(type, "A method or class is too large. Split it up.");
    }
  }

  private static Forbidden refusal(ClassNode type, String message) {
    return new Forbidden(new Violation(Fences.fileOf(type), 0, message).toString());
  }

  /** Defines the student's classes itself, so that an unmetered copy is never picked up. */
  private final class Loader extends ClassLoader {
    private final Class<?> main;
    private final @Nullable Field runNumber;

    Loader() throws ReflectiveOperationException {
      super(course);
      setDefaultAssertionStatus(true);
      main = loadClass(mainClass);
      runNumber =
          rewritten.containsKey(Reinitialiser.CURRENT_RUN)
              ? loadClass(Reinitialiser.CURRENT_RUN).getField(Reinitialiser.NUMBER)
              : null;
    }

    Class<?> beginRun() throws IllegalAccessException {
      if (runNumber != null) {
        runNumber.setInt(null, runNumber.getInt(null) + 1);
      }
      return main;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] file = rewritten.get(name);
      if (file == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, file, 0, file.length);
    }
  }
}
