package dev.inlay.interpreter;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.runtime.classfile.ClassFile;
import dev.inlay.runtime.classfile.MethodInfo;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class DispatchLoopTest {
  /**
   * The host stops inlining at 8,000 bytes, which counts the loop and the helpers inlined so far.
   */
  private static final int LARGEST_LOOP = 4000;

  @Test
  void theLoopLeavesTheHostRoomToInlineItsHelpers() throws IOException {
    try (InputStream in = DispatchLoop.class.getResourceAsStream("DispatchLoop.class")) {
      MethodInfo run =
          ClassFile.parse(in.readAllBytes(), ClassFile.Checks.TRUSTED).methods().stream()
              .filter(method -> method.name().equals("run"))
              .findAny()
              .orElseThrow();
      int size = run.code().bytecode().length;
      assertTrue(size <= LARGEST_LOOP, size + " bytes");
    }
  }
}
