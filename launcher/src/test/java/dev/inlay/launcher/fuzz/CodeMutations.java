package dev.inlay.launcher.fuzz;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Changes one method's instructions, handlers or stack maps, and keeps the file well formed. */
final class CodeMutations {
  private static final List<Integer> OLD_VERSIONS = List.of(Opcodes.V1_1, 48, 49, 49, 50);
  private static final List<String> TYPES =
      List.of(
          "java/lang/Object",
          "java/lang/String",
          "java/lang/Throwable",
          "java/lang/Cloneable",
          "java/util/List",
          "java/util/AbstractList",
          "Specimens$Node",
          "Specimens$Heavy",
          "Specimens$Sized",
          "Missing",
          "[I",
          "[J",
          "[[I",
          "[Ljava/lang/Object;",
          "[Ljava/util/List;");

  /** The first and last of each run of opcodes that have no operands. */
  private static final int[][] PLAIN = {
    {Opcodes.NOP, Opcodes.DCONST_1},
    {Opcodes.IALOAD, Opcodes.SALOAD},
    {Opcodes.IASTORE, Opcodes.SASTORE},
    {Opcodes.POP, Opcodes.SWAP},
    {Opcodes.POP, Opcodes.SWAP},
    {Opcodes.IADD, Opcodes.LXOR},
    {Opcodes.I2L, Opcodes.DCMPG},
    {Opcodes.IRETURN, Opcodes.RETURN},
    {Opcodes.ARRAYLENGTH, Opcodes.ATHROW},
    {Opcodes.MONITORENTER, Opcodes.MONITOREXIT}
  };

  private final SplittableRandom random;
  private final ClassNode type = new ClassNode();
  private final List<LabelNode> subroutines = new ArrayList<>();

  CodeMutations(SplittableRandom random) {
    this.random = random;
  }

  /** Makes this many changes, after perhaps moving the class to an old version. */
  byte[] apply(byte[] original, int changes) {
    new ClassReader(original).accept(type, ClassReader.EXPAND_FRAMES);
    List<MethodNode> methods =
        type.methods.stream().filter(method -> method.instructions.size() > 0).toList();
    boolean ages = (changes == 0 || random.nextInt(3) > 0) && mayAge(methods);
    if (ages) {
      type.version = pick(OLD_VERSIONS);
      methods.forEach(method -> frames(method).forEach(method.instructions::remove));
    }
    if (!methods.isEmpty()) {
      MethodNode one = pick(methods);
      MethodNode other = pick(methods);
      MethodNode larger = one.instructions.size() > other.instructions.size() ? one : other;
      larger.maxStack += random.nextInt(3);
      larger.maxLocals += random.nextInt(2);
      for (int i = 0; i < changes; i++) {
        mutate(larger, ages);
      }
    }
    try {
      ClassWriter writer = new ClassWriter(0);
      type.accept(writer);
      return writer.toByteArray();
    } catch (IllegalStateException twoFramesInOnePlace) {
      return original;
    }
  }

  private boolean mayAge(List<MethodNode> methods) {
    return (type.access & Opcodes.ACC_INTERFACE) == 0
        && methods.stream().allMatch(method -> all(method, InvokeDynamicInsnNode.class).isEmpty());
  }

  private void mutate(MethodNode method, boolean isOld) {
    InsnList code = method.instructions;
    AbstractInsnNode victim = instruction(method);
    switch (random.nextInt(isOld ? 16 : 12)) {
      case 0 -> code.set(victim, new InsnNode(Opcodes.NOP));
      case 1 -> code.set(victim, invent(method));
      case 2 -> code.insertBefore(victim, invent(method));
      case 3 -> {
        code.insertBefore(victim, invent(method));
        code.insertBefore(victim, invent(method));
      }
      case 4 -> {
        AbstractInsnNode place = instruction(method);
        if (place != victim) {
          code.remove(victim);
          code.insert(place, victim);
        }
      }
      case 5, 6, 7 -> alter(method, victim);
      case 8 -> addHandler(method);
      case 9 -> method.access ^= 1 << random.nextInt(13);
      case 10, 11 -> {
        if (frames(method).isEmpty()) {
          alter(method, victim);
        } else {
          alterFrame(method, pick(frames(method)));
        }
      }
      case 12, 13, 14 -> extractSubroutine(method, victim);
      default -> {
        LabelNode entry = subroutines.isEmpty() ? label(method) : pick(subroutines);
        code.insertBefore(victim, new JumpInsnNode(Opcodes.JSR, entry));
      }
    }
  }

  private AbstractInsnNode invent(MethodNode method) {
    int slot = random.nextInt(method.maxLocals + 1);
    int[] run = PLAIN[random.nextInt(PLAIN.length)];
    return switch (random.nextInt(8)) {
      case 0 -> new VarInsnNode(Opcodes.ILOAD + random.nextInt(5), slot);
      case 1 -> new VarInsnNode(Opcodes.ISTORE + random.nextInt(5), slot);
      case 2 -> new JumpInsnNode(random.nextInt(Opcodes.IFEQ, Opcodes.JSR), label(method));
      case 3 -> new TypeInsnNode(random.nextBoolean() ? Opcodes.CHECKCAST : Opcodes.NEW, anyType());
      case 4 -> new VarInsnNode(pick(List.of(Opcodes.ALOAD, Opcodes.ASTORE, Opcodes.RET)), slot);
      default -> new InsnNode(random.nextInt(run[0], run[1] + 1));
    };
  }

  /** Changes an operand of the first instruction, from this one on, that has one. */
  private void alter(MethodNode method, AbstractInsnNode first) {
    for (AbstractInsnNode node = first; node != null; node = node.getNext()) {
      if (node instanceof VarInsnNode access && random.nextBoolean()) {
        access.var = random.nextInt(method.maxLocals + 1);
      } else if (node instanceof JumpInsnNode jump) {
        jump.label = label(method);
      } else if (node instanceof TypeInsnNode operand) {
        operand.desc = anyType();
      } else if (node instanceof FieldInsnNode field) {
        switch (random.nextInt(3)) {
          case 0 -> field.owner = anyType();
          case 1 -> field.desc = Type.getObjectType(anyType()).getDescriptor();
          default -> field.setOpcode(Opcodes.GETSTATIC + random.nextInt(4));
        }
      } else if (node instanceof MethodInsnNode call) {
        switch (random.nextInt(3)) {
          case 0 -> call.owner = anyType();
          case 1 -> call.itf = !call.itf;
          default -> call.setOpcode(Opcodes.INVOKEVIRTUAL + random.nextInt(4));
        }
      } else {
        continue;
      }
      return;
    }
  }

  private void alterFrame(MethodNode method, FrameNode frame) {
    List<Object> items = frame.stack.isEmpty() || random.nextBoolean() ? frame.local : frame.stack;
    Object item =
        switch (random.nextInt(8)) {
          case 0 -> label(method);
          case 1, 2 -> Opcodes.TOP;
          case 3, 4 -> random.nextInt(Opcodes.UNINITIALIZED_THIS + 1);
          default -> anyType();
        };
    int index = random.nextInt(items.size() + 1);
    if (index == items.size()) {
      items.add(item);
    } else if (random.nextInt(4) == 0) {
      items.remove(index);
    } else {
      items.set(index, item);
    }
  }

  /** Covers a random range with a handler that is already there, or with one that rethrows. */
  private void addHandler(MethodNode method) {
    LabelNode one = label(method);
    LabelNode other = label(method);
    boolean inOrder = method.instructions.indexOf(one) < method.instructions.indexOf(other);
    LabelNode handler;
    if (!method.tryCatchBlocks.isEmpty() && random.nextBoolean()) {
      handler = pick(method.tryCatchBlocks).handler;
    } else {
      handler = new LabelNode();
      method.instructions.add(handler);
      if ((type.version & 0xffff) > Opcodes.V1_6) {
        Object[] stack = {"java/lang/Throwable"};
        method.instructions.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, stack));
      }
      method.instructions.add(new InsnNode(Opcodes.ATHROW));
    }
    String caught = random.nextInt(4) == 0 ? anyType() : null;
    method.tryCatchBlocks.add(
        new TryCatchBlockNode(inOrder ? one : other, inOrder ? other : one, handler, caught));
  }

  /** Moves a few instructions to a subroutine at the end of the method. */
  private void extractSubroutine(MethodNode method, AbstractInsnNode first) {
    InsnList code = method.instructions;
    LabelNode entry = new LabelNode();
    AbstractInsnNode call = new JumpInsnNode(Opcodes.JSR, entry);
    code.insertBefore(first, call);
    int slot = random.nextInt(8) == 0 ? random.nextInt(method.maxLocals + 1) : method.maxLocals;
    InsnList body = new InsnList();
    body.add(entry);
    body.add(new VarInsnNode(Opcodes.ASTORE, slot));
    for (int left = random.nextInt(8); left > 0; left--) {
      AbstractInsnNode next = call.getNext();
      if (next == null || next instanceof LabelNode) {
        break;
      }
      code.remove(next);
      body.add(next);
    }
    body.add(new VarInsnNode(Opcodes.RET, slot));
    code.add(body);
    method.maxLocals++;
    method.maxStack++;
    subroutines.add(entry);
  }

  private AbstractInsnNode instruction(MethodNode method) {
    return pick(
        all(method, AbstractInsnNode.class).stream()
            .filter(node -> node.getOpcode() >= 0)
            .toList());
  }

  /** A label before some instruction; half the time, one that has a stack map frame. */
  private LabelNode label(MethodNode method) {
    LabelNode label = new LabelNode();
    boolean framed = !frames(method).isEmpty() && random.nextBoolean();
    method.instructions.insertBefore(framed ? pick(frames(method)) : instruction(method), label);
    return label;
  }

  private String anyType() {
    return random.nextInt(6) == 0 ? type.name : pick(TYPES);
  }

  private static List<FrameNode> frames(MethodNode method) {
    return all(method, FrameNode.class);
  }

  private static <T> List<T> all(MethodNode method, Class<T> kind) {
    return Arrays.stream(method.instructions.toArray())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
