package support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes a class that javac would not, from text. It runs on the host, in a case's assembler.
 *
 * <p>Declarations are access flags and then a name: {@code "public static f (I)I"}. Code is a list
 * of instructions, split at commas and line ends, with operands split at spaces. {@code name:} sets
 * a label and {@code catch FROM TO HANDLER [TYPE]} adds a handler.
 */
public final class Assembly {
  private static final int GOTO_W = 200;
  private static final int JSR_W = 201;

  /** For what the text form cannot say. */
  public final ClassWriter writer;

  private final String name;
  private final Map<String, Label> labels = new HashMap<>();

  /** Stack maps are computed from version 50 on. */
  public Assembly(int version, String declaration, String superName, String... interfaces) {
    List<String> words = List.of(declaration.split(" "));
    name = words.get(words.size() - 1);
    writer = new ClassWriter(version < 50 ? ClassWriter.COMPUTE_MAXS : ClassWriter.COMPUTE_FRAMES);
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
    writer.visit(version, flags(words, 1), name, null, superName, interfaces);
  }

  public Assembly field(String declaration) {
    List<String> words = List.of(declaration.split(" "));
    int last = words.size() - 1;
    writer.visitField(flags(words, 2), words.get(last - 1), words.get(last), null, null);
    return this;
  }

  /** Adds a public constructor that only calls its superclass's. */
  public Assembly constructor(String superName) {
    return method(
        "public <init> ()V", "aload 0, invokespecial " + superName + " <init> ()V, return");
  }

  /** Adds a method, which has no body if the code is empty. */
  public Assembly method(String declaration, String code) {
    List<String> words = List.of(declaration.split(" "));
    int last = words.size() - 1;
    MethodVisitor method =
        writer.visitMethod(flags(words, 2), words.get(last - 1), words.get(last), null, null);
    if (!code.isEmpty()) {
      labels.clear();
      for (String instruction : code.strip().split("\\s*[,\n]\\s*")) {
        emit(method, instruction.split(" +"));
      }
      // These count only if the writer has been told to compute nothing.
      method.visitMaxs(8, 8);
    }
    return this;
  }

  public void writeTo(String folder) throws IOException {
    Path file = Path.of(folder, name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, writer.toByteArray());
  }

  private void emit(MethodVisitor method, String[] words) {
    String word = words[0];
    if (word.endsWith(":")) {
      method.visitLabel(label(word.substring(0, word.length() - 1)));
      if (words.length > 1) {
        emit(method, Arrays.copyOfRange(words, 1, words.length));
      }
      return;
    }
    switch (word) {
      case "catch" ->
          method.visitTryCatchBlock(
              label(words[1]),
              label(words[2]),
              label(words[3]),
              words.length > 4 ? words[4] : null);
      case "goto_w" -> method.visitJumpInsn(GOTO_W, label(words[1]));
      case "jsr_w" -> method.visitJumpInsn(JSR_W, label(words[1]));
      case "ldc" -> method.visitLdcInsn(literal(words[1]));
      case "iinc" -> method.visitIincInsn(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
      case "bipush", "sipush" -> method.visitIntInsn(constant(word), Integer.parseInt(words[1]));
      case "newarray" -> method.visitIntInsn(Opcodes.NEWARRAY, constant("T_" + words[1]));
      case "new", "anewarray", "checkcast", "instanceof" ->
          method.visitTypeInsn(constant(word), words[1]);
      case "getstatic", "putstatic", "getfield", "putfield" ->
          method.visitFieldInsn(constant(word), words[1], words[2], words[3]);
      case "invokevirtual", "invokespecial", "invokestatic", "invokeinterface" -> {
        // A fifth word, "interface", asks for an InterfaceMethodref.
        boolean inInterface = word.equals("invokeinterface") || words.length > 4;
        method.visitMethodInsn(constant(word), words[1], words[2], words[3], inInterface);
      }
      default -> {
        if (words.length == 1) {
          method.visitInsn(constant(word));
        } else if (Character.isDigit(words[1].charAt(0))) {
          method.visitVarInsn(constant(word), Integer.parseInt(words[1]));
        } else {
          method.visitJumpInsn(constant(word), label(words[1]));
        }
      }
    }
  }

  private Label label(String label) {
    return labels.computeIfAbsent(label, unused -> new Label());
  }

  /** Reads 'text, a class's descriptor, or a number with Java's suffixes. */
  private static Object literal(String text) {
    if (text.startsWith("'")) {
      return text.substring(1);
    }
    return switch (text.charAt(text.length() - 1)) {
      case ';' -> Type.getType(text);
      case 'L' -> Long.valueOf(text.substring(0, text.length() - 1));
      case 'f' -> Float.valueOf(text);
      case 'd' -> Double.valueOf(text);
      default -> Integer.valueOf(text);
    };
  }

  /** The flags in a declaration whose last {@code others} words are not flags. */
  private static int flags(List<String> words, int others) {
    int flags = 0;
    for (String word : words.subList(0, words.size() - others)) {
      flags |= constant("ACC_" + word);
    }
    return flags;
  }

  private static int constant(String name) {
    try {
      return Opcodes.class.getField(name.toUpperCase(Locale.ROOT)).getInt(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(name, e);
    }
  }
}
