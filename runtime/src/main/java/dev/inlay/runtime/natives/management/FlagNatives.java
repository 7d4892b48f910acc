package dev.inlay.runtime.natives.management;

import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.heap.ObjectLayout;
import dev.inlay.runtime.methodarea.Kind;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.objects.Boxes;
import dev.inlay.runtime.objects.GuestArrays;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The natives of the diagnostic bean. It shows, read-only, those of HotSpot's {@code -XX} flags
 * that mean the same here.
 */
@NativesOf({FlagNatives.FLAG, "com/sun/management/internal/HotSpotDiagnostic"})
public final class FlagNatives {
  static final String FLAG = "com/sun/management/internal/Flag";

  private static final String ORIGIN = "com/sun/management/VMOption$Origin";

  private FlagNatives() {}

  @Native
  public static void initialize() {}

  @Native
  public static int getInternalFlagCount(VmThread thread) {
    return flags(thread.vm.options).size();
  }

  @Native
  public static Handle getAllFlagNames(VmThread thread) {
    return GuestArrays.ofStrings(thread, List.copyOf(flags(thread.vm.options).keySet()));
  }

  /** Fills in those of the named flags that exist, or all for null, and returns how many. */
  @Native
  public static int getFlags(VmThread thread, Handle names, Handle results, int count) {
    Map<String, Object> flags = flags(thread.vm.options);
    Handle wanted = names.isNull() ? getAllFlagNames(thread) : names;
    int found = 0;
    for (int i = 0; i < count; i++) {
      String name =
          Strings.toHost(thread, thread.handle(GuestArrays.getRef(wanted.get(), i)).nonNull());
      Object value = flags.get(name);
      if (value != null) {
        GuestArrays.setRef(thread, results, found++, flag(thread, name, value).get());
      }
    }
    return found;
  }

  @Native
  public static void dumpHeap0(Handle file, boolean liveOnly) {
    throw GuestException.of("UnsupportedOperationException", "Inlay does not write heap dumps");
  }

  private static Map<String, Object> flags(VmOptions options) {
    Map<String, Object> flags = new TreeMap<>();
    flags.put("BackgroundCompilation", !options.batchCompilation);
    flags.put("CompileThreshold", (long) options.compileThreshold);
    flags.put("InitialHeapSize", Math.min(options.initialHeapSize, options.maximumHeapSize));
    flags.put("MaxHeapSize", options.maximumHeapSize);
    flags.put("MaxMetaspaceSize", options.maximumMetadataSize);
    flags.put("ObjectAlignmentInBytes", ObjectLayout.align(1));
    flags.put("ThreadStackSize", options.stackSize / 1024);
    flags.put("UseCompressedOops", false);
    flags.put("VerifyAfterGC", options.checkHeap);
    return flags;
  }

  private static Handle flag(VmThread thread, String name, Object value) {
    VmClass origins = thread.bootClass(ORIGIN);
    origins.initialize(thread);
    String origin = value.equals(flags(new VmOptions()).get(name)) ? "DEFAULT" : "VM_CREATION";
    Kind kind = value instanceof Boolean ? Kind.BOOLEAN : Kind.LONG;
    return Calls.construct(
        thread,
        thread.bootClass(FLAG),
        "(Ljava/lang/String;Ljava/lang/Object;ZZL" + ORIGIN + ";)V",
        name,
        thread.handle(Boxes.box(thread, kind, Calls.bits(value))),
        /* writeable */ false,
        /* external */ true,
        thread.handle(origins.field(origin).getRef(origins.mirror())));
  }
}
