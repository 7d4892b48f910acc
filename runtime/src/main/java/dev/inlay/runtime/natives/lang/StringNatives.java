package dev.inlay.runtime.natives.lang;

import dev.inlay.runtime.memory.Ref;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;

/** Interning. */
@NativesOf("java/lang/String")
public final class StringNatives {
  private StringNatives() {}

  @Native
  public static @Ref long intern(VmThread thread, Handle self) {
    return thread.vm.stringTable.add(Strings.toHost(thread, self.get()), self.get());
  }
}
