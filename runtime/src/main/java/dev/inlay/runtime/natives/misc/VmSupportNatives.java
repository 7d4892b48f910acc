package dev.inlay.runtime.natives.misc;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.Handle;

/** What the JDK's tools ask about the machine. */
@NativesOf("jdk/internal/vm/VMSupport")
public final class VmSupportNatives {
  private VmSupportNatives() {}

  @Native("getVMTemporaryDirectory")
  public static String temporaryDirectory() {
    return System.getProperty("java.io.tmpdir");
  }

  /** No agent can attach, so none has properties. */
  @Native
  public static Handle initAgentProperties(Handle properties) {
    return properties;
  }
}
