package dev.inlay.runtime;

import dev.inlay.runtime.code.CompileCommands;
import dev.inlay.runtime.code.MethodPattern;
import dev.inlay.runtime.host.Host;
import dev.inlay.runtime.methodarea.VmMethod;
import dev.inlay.runtime.natives.binding.Adapter;
import dev.inlay.runtime.thread.Threads;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What shapes a virtual machine. It is filled in before the machine is made, and then only read.
 */
public final class VmOptions {
  /** Which tiers run guest code. */
  public enum Mode {
    INTERPRETED,
    MIXED,
    COMPILED
  }

  public Mode mode = Mode.MIXED;

  /** The JDK whose class library the guest uses. */
  public Path javaHome = Path.of(System.getProperty("java.home"));

  public long initialHeapSize = 64L << 20;
  public long maximumHeapSize = 1L << 30;
  public long stackSize = 2L << 20;
  public long maximumMetadataSize = Long.MAX_VALUE;

  /** The largest stack that a guest's thread gets by asking. */
  public long maximumStackSize = Threads.MAXIMUM_STACK_SIZE;

  /**
   * The bytes that the guest may hold outside its heap: direct buffers, raw blocks and zlib's
   * state.
   */
  public long maximumNativeMemory = Long.MAX_VALUE;

  public int maximumThreads = Integer.MAX_VALUE;
  public int maximumDescriptors = Integer.MAX_VALUE;

  /**
   * Whether the guest may load the JDK's unsupported classes, which reach raw memory and private
   * state.
   */
  public boolean exposesInternals = true;

  /** Gives the bodies of native methods outside the JDK; null for one that it does not have. */
  public @Nullable Function<VmMethod, @Nullable Adapter> nativeLibrary;

  /** Collect at every Nth allocation; 0 turns that off. */
  public int gcStressInterval;

  /** Check the heap after each collection. */
  public boolean checkHeap;

  /** Invocations after which a method is compiled. Back edges count for a fraction of one. */
  public int compileThreshold = 15_000;

  /** Whether the compiler may inline methods that the JDK does not force it to. */
  public boolean inlines = true;

  /** Compile on the thread that asks, not in the background. */
  public boolean batchCompilation;

  /** Make compiled code leave for the interpreter at points where it need not, to test that. */
  public boolean deoptimizeALot;

  /** Whether to count the guest's instructions, which also makes the machine repeat itself. */
  public boolean countInstructions;

  /** The count at which the machine stops, if it counts. */
  public long maximumInstructions = Long.MAX_VALUE;

  /** Whether the guest may install handlers for the signals of the whole process. */
  public boolean handleSignals;

  /** Whether {@code System.gc} collects. */
  public boolean collectsOnRequest = true;

  /** Whether only the JDK's classes may ask for padding with {@code @Contended}. */
  public boolean restrictsContended = true;

  /** Whether a {@code NullPointerException} says what was null. */
  public boolean describesNulls = true;

  public boolean enablePreview;
  public boolean logJit;
  public boolean logGc;
  public boolean logClassLoading;

  /** Show the code of these methods as they are compiled. */
  public @Nullable MethodPattern jitDump;

  /** Give listeners the listing of every compilation. */
  public boolean keepListings;

  /** Show each instruction that these methods run. They are never compiled. */
  public @Nullable MethodPattern trace;

  /** Make each method poll before it returns, so that a sampler finds time where it was spent. */
  public boolean sampled;

  public final CompileCommands compileCommands = new CompileCommands();

  /** What the guest may reach outside the machine. */
  public Host host = Host.system();

  public boolean usesImage = true;

  /**
   * What this machine shares with others; null if it is alone. With it, boot images are kept there.
   */
  public @Nullable Commons commons;

  /** Where the boot images of a machine that is alone are kept; null to boot without one. */
  public @Nullable File imageFolder;

  /** The jar that Inlay runs from. An image is good only for the build that made it. */
  public @Nullable File build;

  /** Where the logs go. */
  public PrintStream log = System.out;

  /** The guest's system properties, beyond those that the machine sets itself. */
  public final Map<String, String> properties = new LinkedHashMap<>();

  /**
   * The {@code -ea}, {@code -da}, {@code -esa} and {@code -dsa} options, in order, in short form.
   */
  public final List<String> assertionOptions = new ArrayList<>();

  /** The options as the user gave them, for the management beans. */
  public final List<String> arguments = new ArrayList<>();
}
