package dev.inlay.interpreter;

import dev.inlay.interpreter.bytecode.LocalLiveness;
import dev.inlay.interpreter.bytecode.Operations;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.Disassembler;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.memory.Address;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.Signature;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.VmThread;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** Writes the lines of {@code --trace}: each instruction, with the frame as it finds it. */
final class Tracer {
  private final InterpretedMethod method;

  /** A frame does not record types, but a local that some load will read holds that load's kind. */
  private final Map<Kind, LocalLiveness> liveness = new EnumMap<>(Kind.class);

  Tracer(InterpretedMethod method) {
    this.method = method;
    for (int load = Opcodes.ILOAD; load <= Opcodes.ALOAD; load++) {
      liveness.put(
          Operations.kindInFamily(load - Opcodes.ILOAD), LocalLiveness.ofLoads(method.code, load));
    }
  }

  /** The frame must be described, since a collection may run while the line is written. */
  void step(VmThread thread, @Address long fp, int index) {
    CodeAttribute code = Objects.requireNonNull(method.method.code());
    int bci = method.code.bci(index);
    StringJoiner stack = new StringJoiner(", ", "[", "]");
    for (Operand operand : method.stackBefore(index)) {
      long bits = operand.isConstant() ? operand.bits() : Memory.getLong(fp + operand.slot());
      stack.add(value(thread, operand.kind(), bits));
    }
    String line =
        String.format(
            Locale.ROOT,
            "[trace] %s %-36s locals %s stack %s",
            method.method.name,
            Disassembler.instruction(
                method.method.holder.file().constantPool(), code.bytecode(), bci),
            locals(thread, fp, code, index),
            stack);
    thread.block();
    thread.vm.options.log.println(line);
    thread.unblock();
  }

  private String locals(VmThread thread, @Address long fp, CodeAttribute code, int index) {
    StringJoiner locals = new StringJoiner(", ", "[", "]");
    for (int local = 0; local < code.maxLocals(); local++) {
      for (Map.Entry<Kind, LocalLiveness> kind : liveness.entrySet()) {
        if (kind.getValue().before(index).get(local)) {
          String name = code.localVariableName(local, method.code.bci(index));
          String value =
              value(thread, kind.getKey(), Memory.getLong(fp + method.layout.local(local)));
          locals.add((name == null ? Integer.toString(local) : name) + "=" + value);
        }
      }
    }
    return locals.toString();
  }

  private static String value(VmThread thread, Kind kind, long bits) {
    return switch (kind) {
      case LONG -> bits + "L";
      case FLOAT -> Float.intBitsToFloat((int) bits) + "f";
      case DOUBLE -> Double.toString(Double.longBitsToDouble(bits));
      case REFERENCE -> bits == 0 ? "null" : object(thread, bits);
      default -> Integer.toString((int) bits);
    };
  }

  /** Runs no guest code, since an object may not be constructed yet. */
  private static String object(VmThread thread, @Ref long object) {
    VmClass type = thread.classOf(object);
    if (type.name.equals("java/lang/String") && type.field("value").getRef(object) != 0) {
      return Disassembler.quote(Strings.toHost(thread, object));
    }
    String name = Signature.externalType(type.descriptor());
    name = name.substring(name.lastIndexOf('.') + 1);
    return type.isArray() ? name.replaceFirst("\\[", "[" + ObjectLayout.length(object)) : name;
  }
}
