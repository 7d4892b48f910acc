package dev.inlay.runtime.classfile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.runtime.classfile.ClassFile.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class ClassFileTest {
  @Deprecated
  record Sample(List<String> names, long count) implements Comparable<Sample> {
    @Override
    public int compareTo(Sample other) {
      return Long.compare(count, other.count);
    }
  }

  private static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream in = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
      return in.readAllBytes();
    }
  }

  @Test
  void readsWhatAsmReads() throws IOException {
    for (Class<?> type : List.of(Sample.class, String.class, Character.class, HashMap.class)) {
      ClassNode expected = new ClassNode();
      new ClassReader(bytesOf(type)).accept(expected, 0);
      ClassFile file = ClassFile.parse(bytesOf(type), Checks.TRUSTED);
      assertEquals(expected.superName, file.superName());
      assertEquals(expected.interfaces, file.interfaceNames());
      assertEquals(expected.signature, file.signature());
      assertEquals(expected.sourceFile, file.sourceFile());
      assertEquals(
          expected.innerClasses.stream().map(inner -> inner.innerName).toList(),
          file.innerClasses().stream().map(InnerClass::simpleName).toList());
      assertEquals(
          expected.fields.stream().map(field -> field.name + field.desc).toList(),
          file.fields().stream().map(field -> field.name() + field.descriptor()).toList());
      assertEquals(
          expected.methods.stream().map(ClassFileTest::summary).toList(),
          file.methods().stream().map(ClassFileTest::summary).toList());
    }
  }

  private static String summary(MethodNode method) {
    long instructions =
        Arrays.stream(method.instructions.toArray())
            .mapToInt(AbstractInsnNode::getOpcode)
            .filter(opcode -> opcode >= 0)
            .count();
    return (method.access & 0xffff) + method.name + method.desc + instructions;
  }

  private static String summary(MethodInfo method) {
    byte[] code = method.code() == null ? new byte[0] : method.code().bytecode();
    int instructions = 0;
    for (int bci = 0; bci < code.length; bci += Opcodes.length(code, bci)) {
      instructions++;
    }
    return method.accessFlags() + method.name() + method.descriptor() + instructions;
  }

  @Test
  void findsAnnotationsAndComponents() throws IOException {
    ClassFile file = ClassFile.parse(bytesOf(Sample.class), Checks.STRICT);
    assertTrue(file.hasAnnotation("Ljava/lang/Deprecated;"));
    assertFalse(file.hasAnnotation("Ljava/lang/FunctionalInterface;"));
    assertEquals(
        "Ljava/util/List<Ljava/lang/String;>;", file.recordComponents().get(0).signature());
  }

  @Test
  void refusesEveryTruncation() throws IOException {
    byte[] whole = bytesOf(Sample.class);
    for (int length = 0; length < whole.length; length++) {
      byte[] part = Arrays.copyOf(whole, length);
      ClassFormatException refusal =
          assertThrows(ClassFormatException.class, () -> ClassFile.parse(part, Checks.STRICT));
      assertEquals("Truncated class file Sample", refusal.messageFor("Sample"));
    }
  }

  @Test
  void acceptsPreviewClassesOnlyOnRequest() throws IOException {
    byte[] bytes = bytesOf(Sample.class);
    bytes[4] = -1;
    bytes[5] = -1;
    bytes[7] = Versions.NEWEST;
    assertEquals(0xffff, ClassFile.parse(bytes, Checks.STRICT_WITH_PREVIEW).minorVersion());
    assertEquals(
        "java/lang/UnsupportedClassVersionError",
        assertThrows(ClassFormatException.class, () -> ClassFile.parse(bytes, Checks.STRICT))
            .errorClass());
  }

  @Test
  void ignoresInnerClassesThatEncloseEachOther() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Versions.NEWEST, 0, "A", null, "java/lang/Object", null);
    writer.visitInnerClass("A", "B", "A", 0);
    assertEquals(1, ClassFile.parse(writer.toByteArray(), Checks.STRICT).innerClasses().size());
    writer.visitInnerClass("B", "A", "B", 0);
    assertEquals(List.of(), ClassFile.parse(writer.toByteArray(), Checks.STRICT).innerClasses());
  }

  @Test
  void splitsDescriptorsWhoseNamesHoldParentheses() {
    assertEquals(List.of("La)b;", "[[J", "D"), Descriptors.parameterTypes("(La)b;[[JD)L);"));
    assertEquals("L);", Descriptors.returnType("(La)b;[[JD)L);"));
    assertEquals(4, Descriptors.parameterSlots("(La)b;[[JD)L);"));
  }
}
