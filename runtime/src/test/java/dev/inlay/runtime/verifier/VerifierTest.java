package dev.inlay.runtime.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The comparisons with HotSpot are end-to-end tests, in the launcher. */
class VerifierTest {
  private static List<String> classesOfJavaBase() throws IOException {
    Path root = Path.of(URI.create("jrt:/java.base"));
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString())
          .filter(name -> name.endsWith(".class") && !name.equals("module-info.class"))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .toList();
    }
  }

  @Test
  void acceptsTheClassLibrary() throws IOException {
    FileLoader loader = new FileLoader(Map.of());
    List<String> names = classesOfJavaBase();
    assertTrue(names.size() > 5000);
    names.forEach(name -> Verifier.verify(loader.load(name)));
  }

  @Test
  void namesTheCauseAndThePlace() {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V17, 0, "a/Forger", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "forge", "(J)[B", null, null);
    code.visitVarInsn(Opcodes.LLOAD, 0);
    code.visitInsn(Opcodes.ARETURN);
    code.visitMaxs(0, 0);
    LoadedClass forger = new FileLoader(Map.of("a/Forger", writer.toByteArray())).load("a/Forger");
    assertEquals(
        """
        Bad type on operand stack: long where [B is needed
        Exception Details:
          Location:
            a/Forger.forge(J)[B @1: areturn\
        """,
        assertThrows(VerifyException.class, () -> Verifier.verify(forger)).getMessage());
  }
}
