package dev.inlay.runtime.npe;

import static dev.inlay.runtime.classfile.Opcodes.AALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ACONST_NULL;
import static dev.inlay.runtime.classfile.Opcodes.ALOAD;
import static dev.inlay.runtime.classfile.Opcodes.ARRAYLENGTH;
import static dev.inlay.runtime.classfile.Opcodes.ATHROW;
import static dev.inlay.runtime.classfile.Opcodes.BIPUSH;
import static dev.inlay.runtime.classfile.Opcodes.DASTORE;
import static dev.inlay.runtime.classfile.Opcodes.GETFIELD;
import static dev.inlay.runtime.classfile.Opcodes.GETSTATIC;
import static dev.inlay.runtime.classfile.Opcodes.IALOAD;
import static dev.inlay.runtime.classfile.Opcodes.IASTORE;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_0;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_1;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_2;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_3;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_4;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_5;
import static dev.inlay.runtime.classfile.Opcodes.ICONST_M1;
import static dev.inlay.runtime.classfile.Opcodes.ILOAD;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEINTERFACE;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESPECIAL;
import static dev.inlay.runtime.classfile.Opcodes.INVOKESTATIC;
import static dev.inlay.runtime.classfile.Opcodes.INVOKEVIRTUAL;
import static dev.inlay.runtime.classfile.Opcodes.LASTORE;
import static dev.inlay.runtime.classfile.Opcodes.MONITORENTER;
import static dev.inlay.runtime.classfile.Opcodes.MONITOREXIT;
import static dev.inlay.runtime.classfile.Opcodes.PUTFIELD;
import static dev.inlay.runtime.classfile.Opcodes.SALOAD;
import static dev.inlay.runtime.classfile.Opcodes.SASTORE;
import static dev.inlay.runtime.classfile.Opcodes.SIPUSH;

import dev.inlay.runtime.classfile.AccessFlags;
import dev.inlay.runtime.classfile.Bytes;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.ConstantPool;
import dev.inlay.runtime.classfile.Descriptors;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Operands;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Says what an instruction could not do, and which expression was null. Programs print these
 * messages, so they are HotSpot's to the letter, oddities included.
 */
public final class NullPointerMessage {
  /** How many steps of an access path are shown. */
  private static final int DETAIL = 5;

  /** The element types of {@code iaload} to {@code saload}, and of the stores likewise. */
  private static final List<String> ELEMENTS =
      List.of("int", "long", "float", "double", "object", "byte/boolean", "char", "short");

  private final ConstantPool pool;
  private final MethodInfo method;
  private final CodeAttribute attribute;
  private final byte[] code;
  private final OperandSources sources;

  private NullPointerMessage(
      ConstantPool pool, MethodInfo method, CodeAttribute attribute, int bci) {
    this.pool = pool;
    this.method = method;
    this.attribute = attribute;
    this.code = attribute.bytecode();
    this.sources = new OperandSources(pool, attribute, bci);
  }

  /**
   * The message for a null operand of the instruction at {@code bci} in a verified method; null if
   * that instruction throws no such exception itself, as when the program constructs one.
   */
  public static @Nullable String of(ConstantPool pool, MethodInfo method, int bci) {
    CodeAttribute code = method.code();
    return code == null || bci < 0 || bci >= code.bytecode().length
        ? null
        : new NullPointerMessage(pool, method, code, bci).describe(bci);
  }

  private @Nullable String describe(int bci) {
    int opcode = Operands.generalOpcode(code, bci);
    if (opcode >= IALOAD && opcode <= SALOAD) {
      return "Cannot load from " + ELEMENTS.get(opcode - IALOAD) + " array" + cause(bci, 1);
    }
    if (opcode >= IASTORE && opcode <= SASTORE) {
      int depth = opcode == LASTORE || opcode == DASTORE ? 3 : 2;
      return "Cannot store to " + ELEMENTS.get(opcode - IASTORE) + " array" + cause(bci, depth);
    }
    return switch (opcode) {
      case ARRAYLENGTH -> "Cannot read the array length" + cause(bci, 0);
      case ATHROW -> "Cannot throw exception" + cause(bci, 0);
      case MONITORENTER -> "Cannot enter synchronized block" + cause(bci, 0);
      case MONITOREXIT -> "Cannot exit synchronized block" + cause(bci, 0);
      case GETFIELD -> "Cannot read field \"" + memberName(bci) + "\"" + cause(bci, 0);
      case PUTFIELD -> {
        int depth = Descriptors.slots(memberDescriptor(bci).charAt(0));
        yield "Cannot assign field \"" + memberName(bci) + "\"" + cause(bci, depth);
      }
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKEINTERFACE -> {
        int depth = Descriptors.parameterSlots(memberDescriptor(bci));
        if (memberName(bci).equals("<init>")) {
          yield null;
        }
        yield "Cannot invoke \"" + call(bci) + "\"" + cause(bci, depth);
      }
      default -> null;
    };
  }

  /** Why the operand {@code depth} slots below the top of the stack is null. */
  private String cause(int bci, int depth) {
    int source = sources.sourceOf(bci, depth);
    if (source == OperandSources.UNKNOWN) {
      return "";
    }
    int opcode = Operands.generalOpcode(code, source);
    boolean returned = opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE;
    String opening = returned ? " because the return value of \"" : " because \"";
    String expression = expression(bci, depth, DETAIL);
    return expression == null ? opening : opening + expression + "\" is null";
  }

  /** The operand as source code might spell it; null if it is too complex or too far away. */
  private @Nullable String expression(int bci, int depth, int detail) {
    int source = detail == 0 ? OperandSources.UNKNOWN : sources.sourceOf(bci, depth);
    if (source == OperandSources.UNKNOWN) {
      return null;
    }
    int opcode = Operands.generalOpcode(code, source);
    return switch (opcode) {
      case ILOAD, ALOAD -> variable(source, bci);
      case ACONST_NULL -> "null";
      case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
          Integer.toString(opcode - ICONST_0);
      case BIPUSH -> Integer.toString(code[source + 1]);
      case SIPUSH -> Integer.toString(Bytes.u2(code, source + 1));
      case IALOAD, AALOAD -> element(source, detail);
      case GETSTATIC -> ownerName(source) + "." + memberName(source);
      case GETFIELD -> {
        String object = expression(source, 0, detail - 1);
        yield object == null ? memberName(source) : object + "." + memberName(source);
      }
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> call(source);
      default -> null;
    };
  }

  /** Indices nest without using up detail, so they are followed by a loop, not by recursion. */
  private String element(int load, int detail) {
    StringBuilder text = new StringBuilder();
    int open = 0;
    int current = load;
    while (true) {
      String array = expression(current, 1, detail - 1);
      text.append(array == null ? "<array>" : array).append('[');
      open++;
      int index = sources.sourceOf(current, 0);
      if (index == OperandSources.UNKNOWN || code[index] != IALOAD) {
        String last = expression(current, 0, detail);
        return text.append(last == null ? "..." : last).append("]".repeat(open)).toString();
      }
      current = index;
    }
  }

  private String variable(int load, int use) {
    int slot = Operands.localIndex(code, load);
    String name = attribute.localVariableName(slot, load);
    if (name != null) {
      return name;
    }
    if (!sources.mayHaveStored(use, slot)) {
      int next = (method.accessFlags() & AccessFlags.ACC_STATIC) == 0 ? 1 : 0;
      if (slot < next) {
        return "this";
      }
      List<String> parameters = Descriptors.parameterTypes(method.descriptor());
      for (int i = 0; i < parameters.size(); i++) {
        next += Descriptors.slots(parameters.get(i).charAt(0));
        if (slot < next) {
          return "<parameter" + (i + 1) + ">";
        }
      }
    }
    return "<local" + slot + ">";
  }

  private String call(int bci) {
    StringJoiner text = new StringJoiner(", ", ownerName(bci) + "." + memberName(bci) + "(", ")");
    for (String parameter : Descriptors.parameterTypes(memberDescriptor(bci))) {
      String name = Descriptors.sourceName(parameter);
      // By prefix, so that StringBuilder and String[] lose their package too.
      boolean familiar = name.startsWith("java.lang.Object") || name.startsWith("java.lang.String");
      text.add(familiar ? withoutPackage(name) : name);
    }
    return text.toString();
  }

  private String ownerName(int bci) {
    String name = pool.className(pool.classIndex(Operands.poolIndex(code, bci))).replace('/', '.');
    boolean familiar = name.equals("java.lang.Object") || name.equals("java.lang.String");
    return familiar ? withoutPackage(name) : name;
  }

  private static String withoutPackage(String name) {
    return name.substring("java.lang.".length());
  }

  private String memberName(int bci) {
    return pool.memberName(Operands.poolIndex(code, bci));
  }

  private String memberDescriptor(int bci) {
    return pool.memberDescriptor(Operands.poolIndex(code, bci));
  }
}
