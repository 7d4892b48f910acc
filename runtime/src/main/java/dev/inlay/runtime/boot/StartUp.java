package dev.inlay.runtime.boot;

import dev.inlay.runtime.Commons;
import dev.inlay.runtime.GuestException;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.code.Calls;
import dev.inlay.runtime.code.Location;
import dev.inlay.runtime.image.BootImage;
import dev.inlay.runtime.image.ImageCache;
import dev.inlay.runtime.memory.Memory;
import dev.inlay.runtime.methodarea.VmClass;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.methodarea.WellKnown;
import dev.inlay.runtime.objects.Backtraces;
import dev.inlay.runtime.objects.StackTraces;
import dev.inlay.runtime.objects.Strings;
import dev.inlay.runtime.objects.Throwables;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings the JDK's class library to life, in the order that it relies on (JVMS 5.2). */
final class StartUp implements MainThread.Task {
  private static final String SYSTEM = "java/lang/System";
  private static final long SMALLEST_HEAP_FOR_AN_IMAGE = 8 << 20;

  @Override
  public void run(VmThread thread) {
    try {
      start(thread);
    } catch (GuestException e) {
      String message = "Error occurred during initialization of VM\n" + describe(thread, e);
      thread.vm.termination.halt(thread, Ending.of(Ending.Cause.FAILURE, message));
    }
  }

  private static void start(VmThread thread) {
    List<Handle> roots = loadImage(thread);
    if (roots != null) {
      Resumption.resume(thread, roots);
    } else {
      startLibrary(thread);
      if (!startModules(thread)) {
        // The JDK has said why.
        thread.vm.termination.halt(thread, Ending.exit(1));
      }
    }
    long nativeMemory = thread.vm.options.maximumNativeMemory;
    if (nativeMemory != Long.MAX_VALUE) {
      VmClass type = thread.bootClass("jdk/internal/misc/VM");
      type.field("directMemory").setLong(type.mirror(), nativeMemory);
    }
    Calls.call(thread, thread.bootClass(SYSTEM).method("initPhase3", "()V"));
  }

  static void startLibrary(VmThread thread) {
    thread.vm.loadCoreClasses(thread);
    describePlatform(thread);
    initialize(thread, "java/lang/String", SYSTEM, "java/lang/Class");
    HostedThreads.beginMain(thread);
    Throwables.prepareErrors(thread);
    // The first gives out the secrets of reflection; the second those of references.
    initialize(thread, "java/lang/reflect/Method", "java/lang/ref/Finalizer", "java/lang/Module");
    VmClass system = thread.bootClass(SYSTEM);
    Calls.call(thread, system.method("initPhase1", "()V"));
    // Threads that raced to initialise these would deadlock.
    initialize(
        thread,
        "java/lang/invoke/MethodHandle",
        "java/lang/invoke/MemberName",
        "java/lang/invoke/MethodHandleNatives");
  }

  static boolean startModules(VmThread thread) {
    return Calls.call(thread, thread.bootClass(SYSTEM).method("initPhase2", "(ZZ)I"), false, false)
        == 0;
  }

  /** Loads this run's boot image, after building it if need be. Gives null if it has none. */
  private static @Nullable List<Handle> loadImage(VmThread thread) {
    VmOptions options = thread.vm.options;
    if (!options.usesImage
        || options.maximumHeapSize < SMALLEST_HEAP_FOR_AN_IMAGE
        || !ImageKey.allowsImage(options)) {
      return null;
    }
    BootImage image =
        options.commons == null ? imageOnDisk(thread.vm) : sharedImage(thread.vm, options.commons);
    return image == null ? null : image.load(thread);
  }

  private static @Nullable BootImage sharedImage(Vm vm, Commons commons) {
    String key = ImageKey.of(vm);
    return BootImage.open(commons.image(key, () -> ImageBuilder.build(vm, key)), key);
  }

  private static @Nullable BootImage imageOnDisk(Vm vm) {
    if (vm.options.imageFolder == null) {
      return null;
    }
    String key = ImageKey.of(vm);
    ImageCache cache = new ImageCache(vm.options.imageFolder, key);
    BootImage image = BootImage.open(cache.read(), key);
    if (image == null && cache.prepare()) {
      byte[] bytes = ImageBuilder.build(vm, key);
      cache.write(bytes);
      image = BootImage.open(bytes, key);
    }
    return image;
  }

  private static void describePlatform(VmThread thread) {
    VmClass constants = thread.bootClass("jdk/internal/misc/UnsafeConstants");
    constants.initialize(thread);
    long statics = constants.mirror();
    boolean bigEndian = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;
    constants.field("ADDRESS_SIZE0").setInt(statics, Long.BYTES);
    constants.field("PAGE_SIZE").setInt(statics, Memory.pageSize());
    constants.field("BIG_ENDIAN").setInt(statics, bigEndian ? 1 : 0);
    constants.field("UNALIGNED_ACCESS").setInt(statics, 1);
  }

  private static void initialize(VmThread thread, String... classNames) {
    for (String name : classNames) {
      thread.bootClass(name).initialize(thread);
    }
  }

  /** Runs no guest code, as the library may be half initialised. */
  private static String describe(VmThread thread, GuestException exception) {
    String className = exception.className();
    if (className != null) {
      return className.replace('/', '.') + ": " + exception.getMessage();
    }
    WellKnown known = thread.vm.wellKnown();
    StringBuilder text = new StringBuilder();
    for (long next = thread.exception(), throwable = 0; next != 0 && next != throwable; ) {
      text.append(throwable == 0 ? "" : "\nCaused by: ");
      throwable = next;
      String message = Strings.toHostOrNull(thread, known.throwableMessage.getRef(throwable));
      text.append(thread.classOf(throwable)).append(message == null ? "" : ": " + message);
      for (Location at : Backtraces.read(thread, throwable)) {
        VmMethod method = at.method();
        text.append("\n\tat " + method.holder + "." + method.name);
        text.append("(" + method.holder.file().sourceFile() + ":");
        text.append(StackTraces.lineNumber(method, at.bci())).append(')');
      }
      next = known.throwableCause.getRef(throwable);
    }
    return text.toString();
  }
}
