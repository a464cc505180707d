package sixphase.kit.sandbox;

import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Rewrites a student's class so that it reports its work to the {@link Meter}. */
final class Instrumenter {
  private static final Set<String> JOINING_METHODS =
      Set.of("java/lang/StringBuilder.toString", "java/lang/String.concat");

  private static final Set<String> BACKED_BY_AN_ARRAY =
      Set.of("java/util/ArrayList", "java/util/ArrayDeque", "java/util/PriorityQueue");

  private Instrumenter() {}

  static void instrument(ClassNode type) {
    type.methods.stream().filter(m -> m.instructions.size() > 0).forEach(Instrumenter::meter);
  }

  private static void meter(MethodNode method) {
    InsnList code = method.instructions;
    AbstractInsnNode[] original = code.toArray();
    // Labels are numbered by position, since identity hashes are all the same in a worker.
    for (int position = 0; position < original.length; position++) {
      if (original[position] instanceof LabelNode label) {
        label.getLabel().info = position;
      }
    }
    Map<Integer, LabelNode> guards = new HashMap<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      LabelNode handler = block.handler;
      block.handler = guards.computeIfAbsent(position(handler), key -> guard(code, handler));
    }
    for (int position = 0; position < original.length; position++) {
      meterInstruction(code, original[position], position);
    }
    InsnList entry = lineOf(code.getFirst());
    entry.add(meter("step", "()V"));
    code.insert(entry);
  }

  private static void meterInstruction(InsnList code, AbstractInsnNode instruction, int position) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof JumpInsnNode jump && position(jump.label) < position) {
      // Compilers close every loop with a jump backwards; a switch only ever jumps forwards.
      code.insertBefore(instruction, meter("step", "()V"));
    } else if (opcode == NEWARRAY || opcode == ANEWARRAY || givesACapacity(instruction)) {
      code.insertBefore(instruction, new InsnNode(DUP));
      code.insertBefore(instruction, meter("array", "(I)V"));
    } else if (instruction instanceof MethodInsnNode call
        && call.owner.equals("sixphase/js/Globals")
        && (call.name.equals("await") || call.name.startsWith("async"))) {
      code.insertBefore(instruction, meter("switchStacks", "()V"));
    } else if (opcode == NEW || isLinkedConcatenation(instruction)) {
      code.insert(instruction, meter("object", "()V"));
    }
    if (joinsStrings(instruction)) {
      code.insert(instruction, meter("text", "(Ljava/lang/String;)V"));
      code.insert(instruction, new InsnNode(DUP));
    }
  }

  /** Such a constructor makes an array of that length. */
  private static boolean givesACapacity(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && call.name.equals("<init>")
        && call.desc.equals("(I)V")
        && BACKED_BY_AN_ARRAY.contains(call.owner);
  }

  /** Maven's javac links a concatenation, and the grader's makes a StringBuilder for it. */
  private static boolean joinsStrings(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        ? JOINING_METHODS.contains(call.owner + "." + call.name)
        : isLinkedConcatenation(instruction);
  }

  private static boolean isLinkedConcatenation(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode link
        && link.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory");
  }

  /**
   * Puts a check in front of a handler. It goes at the end of the method, outside every {@code try}
   * block, so that what it throws leaves the method and cannot be caught there again.
   */
  private static LabelNode guard(InsnList code, LabelNode handler) {
    FrameNode frame = next(handler, FrameNode.class);
    LabelNode guard = new LabelNode();
    code.add(guard);
    code.add(lineOf(handler));
    code.add(
        new FrameNode(
            frame.type,
            frame.local.size(),
            frame.local.toArray(),
            frame.stack.size(),
            frame.stack.toArray()));
    code.add(new InsnNode(DUP));
    code.add(meter("caught", "(Ljava/lang/Throwable;)V"));
    code.add(new JumpInsnNode(GOTO, handler));
    return guard;
  }

  /** Gives added code the line of the code after {@code start}, so that feedback can name it. */
  private static InsnList lineOf(AbstractInsnNode start) {
    InsnList line = new InsnList();
    for (AbstractInsnNode node = start; node != null; node = node.getNext()) {
      if (node instanceof LineNumberNode number) {
        LabelNode label = new LabelNode();
        line.add(label);
        line.add(new LineNumberNode(number.line, label));
        break;
      }
    }
    return line;
  }

  private static <T> T next(AbstractInsnNode start, Class<T> kind) {
    AbstractInsnNode node = start;
    while (!kind.isInstance(node)) {
      node = node.getNext();
    }
    return kind.cast(node);
  }

  private static int position(LabelNode label) {
    return (Integer) label.getLabel().info;
  }

  static MethodInsnNode meter(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Meter.class), name, descriptor);
  }
}
