package dev.inlay.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.launcher.harness.GuestCase;
import dev.inlay.launcher.harness.Mode;
import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.MethodInfo;
import dev.inlay.runtime.classfile.Opcodes;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The cases that run in both tiers hold every opcode, and every wide form, between them. */
class OpcodeCoverageTest {
  static final List<String> CASES =
      List.of("Arithmetic", "ArraysAndFields", "Exceptions", "Instructions");

  @Test
  void everyOpcodeIsInACase() throws Exception {
    Set<String> missing = new TreeSet<>();
    for (int opcode = Opcodes.NOP; opcode <= Opcodes.JSR_W; opcode++) {
      missing.add(Opcodes.name(opcode));
    }
    for (int type = 0; type < 5; type++) {
      missing.add(wide(Opcodes.ILOAD + type));
      missing.add(wide(Opcodes.ISTORE + type));
    }
    missing.addAll(List.of(wide(Opcodes.IINC), wide(Opcodes.RET)));

    for (String name : CASES) {
      GuestCase guest = new GuestCase(name);
      assertTrue(guest.modes().containsAll(List.of(Mode.INT, Mode.COMP)));
      try (DirectoryStream<Path> files = Files.newDirectoryStream(guest.classes(), "*.class")) {
        for (Path file : files) {
          if (!file.toString().endsWith("$Assembler.class")) {
            missing.removeAll(opcodesIn(file));
          }
        }
      }
    }
    assertEquals(Set.of(), missing);
  }

  private static Set<String> opcodesIn(Path file) throws IOException {
    Set<String> names = new HashSet<>();
    ClassFile parsed = ClassFile.parse(Files.readAllBytes(file), ClassFile.Checks.TRUSTED);
    for (MethodInfo method : parsed.methods()) {
      CodeAttribute attribute = method.code();
      byte[] code = attribute == null ? new byte[0] : attribute.bytecode();
      for (int bci = 0; bci < code.length; bci += Opcodes.length(code, bci)) {
        int opcode = code[bci] & 0xff;
        names.add(Opcodes.name(opcode));
        if (opcode == Opcodes.WIDE) {
          names.add(wide(code[bci + 1] & 0xff));
        }
      }
    }
    return names;
  }

  private static String wide(int opcode) {
    return "wide " + Opcodes.name(opcode);
  }
}
