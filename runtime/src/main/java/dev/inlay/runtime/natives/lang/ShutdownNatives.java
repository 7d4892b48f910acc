package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.boot.Ending;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.thread.VmThread;

/** The last steps of {@code System.exit} and {@code Runtime.halt}. */
@NativesOf("java/lang/Shutdown")
public final class ShutdownNatives {
  private ShutdownNatives() {}

  /** No part of the machine needs warning of an exit. */
  @Native
  public static void beforeHalt() {}

  @Native
  public static void halt0(VmThread thread, int status) {
    thread.vm.termination.halt(thread, Ending.exit(status));
  }
}
