package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Map;

/** The guest's environment variables. */
@NativesOf("java/lang/ProcessEnvironment")
public final class ProcessEnvironmentNatives {
  private ProcessEnvironmentNatives() {}

  /** Names and values, in turn. */
  @Native
  public static Handle environ(VmThread thread) {
    Map<String, String> environment = thread.vm.options.host.environment();
    Handle array = GuestArrays.of(thread, thread.vm.wellKnown().byteArray, 2 * environment.size());
    // The library reads the pairs from the end, so this keeps the host's order of iteration.
    int index = 2 * environment.size();
    for (Map.Entry<String, String> variable : environment.entrySet()) {
      for (String text : List.of(variable.getValue(), variable.getKey())) {
        GuestArrays.setRef(
            thread, array, --index, GuestArrays.ofBytes(thread, NativeText.encode(text)));
      }
    }
    return array;
  }
}
