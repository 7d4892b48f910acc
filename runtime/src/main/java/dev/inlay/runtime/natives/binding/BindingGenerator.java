package dev.inlay.runtime.natives.binding;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.V17;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.code.Frames;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.IOException;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * A build step that writes an {@link Adapter} for each holder of natives, and their index, so that
 * starting a machine needs neither annotations nor reflective calls.
 */
public final class BindingGenerator {
  private static final Type ADAPTER = Type.getType(Adapter.class);
  private static final Type CONVERSIONS = Type.getType(Conversions.class);
  private static final Type THREAD = Type.getType(VmThread.class);
  private static final Type HANDLE = Type.getType(Handle.class);
  private static final Method CONSTRUCTOR = new Method("<init>", "()V");
  private static final Method INVOKE = new Method("invoke", "(I" + THREAD + "J)J");

  private record Line(String guestName, java.lang.reflect.Method host) {}

  private final Path classes;

  private BindingGenerator(Path classes) {
    this.classes = classes;
  }

  /** Takes the folder of compiled classes, which must also be on the class path. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    new BindingGenerator(Path.of(arguments[0])).run();
  }

  private void run() throws IOException, ClassNotFoundException {
    List<Path> files;
    try (Stream<Path> walk = Files.walk(classes.resolve("dev/inlay/runtime/natives"))) {
      files =
          walk.filter(file -> file.getFileName().toString().matches("\\w+\\.class"))
              .sorted()
              .toList();
    }
    Map<String, String> index = new TreeMap<>();
    for (Path file : files) {
      String name = classes.relativize(file).toString().replaceAll("\\.class$", "");
      Class<?> holder =
          Class.forName(name.replaceAll("[/\\\\]", "."), false, getClass().getClassLoader());
      NativesOf guest = holder.getAnnotation(NativesOf.class);
      if (guest != null) {
        writeAdapter(holder);
        for (String guestClass : guest.value()) {
          index.merge(guestClass, " " + Type.getInternalName(holder), String::concat);
        }
      }
    }
    StringBuilder table = new StringBuilder();
    index.forEach((guestClass, holders) -> table.append(guestClass).append(holders).append('\n'));
    write(Natives.INDEX.replace('.', '/'), table.toString(), List.of());
  }

  private void writeAdapter(Class<?> holder) throws IOException {
    List<Line> lines = new ArrayList<>();
    for (java.lang.reflect.Method host : holder.getDeclaredMethods()) {
      Native plain = host.getAnnotation(Native.class);
      Intrinsic intrinsic = host.getAnnotation(Intrinsic.class);
      if (plain == null && intrinsic == null) {
        continue;
      }
      int required = Modifier.PUBLIC | Modifier.STATIC;
      if ((host.getModifiers() & required) != required
          || !Modifier.isPublic(holder.getModifiers())) {
        throw new IllegalStateException("not public and static: " + host);
      }
      String[] names = plain != null ? plain.value() : intrinsic.names();
      for (String name : names.length == 0 ? new String[] {host.getName()} : names) {
        lines.add(new Line(name, host));
      }
    }
    lines.sort(Comparator.comparing(BindingGenerator::describe));
    StringBuilder table = new StringBuilder();
    lines.forEach(line -> table.append(describe(line)).append('\n'));
    write(Type.getInternalName(holder) + Natives.ADAPTER_SUFFIX, table.toString(), lines);
  }

  private static String describe(Line line) {
    java.lang.reflect.Method host = line.host;
    Intrinsic intrinsic = host.getAnnotation(Intrinsic.class);
    StringBuilder kinds = new StringBuilder();
    for (int i = 0; i < host.getParameterCount(); i++) {
      Class<?> type = host.getParameterTypes()[i];
      AnnotatedType annotated = host.getAnnotatedParameterTypes()[i];
      if (intrinsic == null && annotated.isAnnotationPresent(Ref.class)) {
        throw new IllegalStateException("a native must take references as handles: " + host);
      }
      kinds.append(type == VmThread.class ? "" : kind(type, annotated));
    }
    kinds.append(kind(host.getReturnType(), host.getAnnotatedReturnType()));
    String effect =
        intrinsic != null
            ? Integer.toString(intrinsic.value().ordinal())
            : host.getAnnotation(Native.class).replacesBytecode() ? "+" : "-";
    Releases own = host.getAnnotation(Releases.class);
    Releases releases = own != null ? own : host.getDeclaringClass().getAnnotation(Releases.class);
    String range =
        releases == null ? "0 " + Integer.MAX_VALUE : releases.from() + " " + releases.to();
    return String.join(
        " ", line.guestName, kinds, effect, host.getName(), Type.getMethodDescriptor(host), range);
  }

  private static String kind(Class<?> type, AnnotatedType annotated) {
    return type.isPrimitive() && !annotated.isAnnotationPresent(Ref.class)
        ? type.descriptorString()
        : "L";
  }

  private void write(String name, String table, List<Line> lines) throws IOException {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(V17, ACC_PUBLIC | ACC_FINAL, name, null, ADAPTER.getInternalName(), null);
    GeneratorAdapter code = new GeneratorAdapter(ACC_PUBLIC, CONSTRUCTOR, null, null, writer);
    code.loadThis();
    code.invokeConstructor(ADAPTER, CONSTRUCTOR);
    end(code);
    code = new GeneratorAdapter(ACC_PUBLIC, Method.getMethod("String table()"), null, null, writer);
    code.push(table);
    end(code);
    code = new GeneratorAdapter(ACC_PUBLIC, INVOKE, null, null, writer);
    Label[] cases = Stream.generate(Label::new).limit(lines.size()).toArray(Label[]::new);
    Label unknown = new Label();
    if (cases.length > 0) {
      code.loadArg(0);
      code.visitTableSwitchInsn(0, cases.length - 1, unknown, cases);
    }
    // Each case has a method of its own, which keeps the switch small enough to compile.
    for (int i = 0; i < cases.length; i++) {
      Method bridge = new Method("call" + i, "(" + THREAD + "J)J");
      writeBridge(
          new GeneratorAdapter(ACC_PUBLIC | ACC_FINAL, bridge, null, null, writer),
          lines.get(i).host);
      code.mark(cases[i]);
      code.loadThis();
      code.loadArgs(1, 2);
      code.invokeVirtual(Type.getObjectType(name), bridge);
      code.returnValue();
    }
    code.mark(unknown);
    code.throwException(Type.getType(IllegalArgumentException.class), "no such line");
    code.endMethod();
    Files.write(classes.resolve(name + ".class"), writer.toByteArray());
  }

  private static void writeBridge(GeneratorAdapter code, java.lang.reflect.Method host) {
    long offset = 0;
    for (int i = 0; i < host.getParameterCount(); i++) {
      Class<?> type = host.getParameterTypes()[i];
      if (type == VmThread.class) {
        code.loadArg(0);
      } else {
        boolean nullable = host.getAnnotatedParameterTypes()[i].isAnnotationPresent(Nullable.class);
        loadArgument(code, type, offset, nullable);
        offset += Frames.SLOT;
      }
    }
    code.invokeStatic(Type.getType(host.getDeclaringClass()), Method.getMethod(host));
    Type result = Type.getType(host.getReturnType());
    switch (result.getSort()) {
      case Type.VOID -> code.push(0L);
      case Type.DOUBLE ->
          code.invokeStatic(Type.getType(Double.class), new Method("doubleToRawLongBits", "(D)J"));
      case Type.FLOAT -> {
        code.invokeStatic(Type.getType(Float.class), new Method("floatToRawIntBits", "(F)I"));
        code.cast(Type.INT_TYPE, Type.LONG_TYPE);
      }
      case Type.OBJECT, Type.ARRAY -> {
        code.loadArg(0);
        code.invokeStatic(CONVERSIONS, new Method("toGuest", "(" + result + THREAD + ")J"));
      }
      default -> code.cast(result, Type.LONG_TYPE);
    }
    end(code);
  }

  private static void loadArgument(
      GeneratorAdapter code, Class<?> type, long offset, boolean nullable) {
    if (type == Handle.class) {
      code.newInstance(HANDLE);
      code.dup();
    }
    code.loadArg(1);
    code.push(offset);
    code.math(GeneratorAdapter.ADD, Type.LONG_TYPE);
    if (type == Handle.class) {
      code.invokeConstructor(HANDLE, new Method("<init>", "(J)V"));
      return;
    }
    code.invokeStatic(Type.getType(Memory.class), new Method("getLong", "(J)J"));
    if (type == double.class) {
      code.invokeStatic(Type.getType(Double.class), new Method("longBitsToDouble", "(J)D"));
    } else if (type == float.class) {
      code.cast(Type.LONG_TYPE, Type.INT_TYPE);
      code.invokeStatic(Type.getType(Float.class), new Method("intBitsToFloat", "(I)F"));
    } else if (type.isPrimitive()) {
      code.cast(Type.LONG_TYPE, type == long.class ? Type.LONG_TYPE : Type.INT_TYPE);
    } else {
      if (!nullable) {
        code.invokeStatic(Type.getType(GuestException.class), new Method("nonNull", "(J)J"));
      }
      code.loadArg(0);
      String name = type == byte[].class ? "toBytes" : "to" + type.getSimpleName();
      code.invokeStatic(CONVERSIONS, new Method(name, "(J" + THREAD + ")" + Type.getType(type)));
    }
  }

  private static void end(GeneratorAdapter code) {
    code.returnValue();
    code.endMethod();
  }
}
