package dev.inlay.launcher;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.launcher.commandline.UsageException;
import dev.inlay.runtime.Commons;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.host.StandardStreams;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Describes a guest: its code, its limits and what it is granted. One builder can open many guests.
 * Sizes are in bytes. Several threads may open guests from it, so long as none changes it.
 */
public final class GuestBuilder {
  /** The main thread and the class library's own three. */
  private static final int FEWEST_THREADS = 4;

  /** The standard streams, and a few for the class library. */
  private static final int FEWEST_DESCRIPTORS = 8;

  private final List<String> options =
      new ArrayList<>(
          List.of("-Xmx256m", "-XX:MaxMetaspaceSize=256m", "-XX:MaxDirectMemorySize=64m"));
  private final Commons commons;
  private final Grants grants = new Grants();
  private final Map<String, HostFunction> functions = new HashMap<>();
  private final List<GuestListener> listeners = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>();
  private InputStream in = InputStream.nullInputStream();
  private OutputStream out = OutputStream.nullOutputStream();
  private OutputStream err = OutputStream.nullOutputStream();

  private int threads = 128;
  private int descriptors = 256;
  private @Nullable Duration time;

  GuestBuilder(Commons commons) {
    this.commons = commons;
  }

  /** Adds folders and jars to the class path, and lets the guest read them. */
  public GuestBuilder classPath(Path... entries) {
    for (Path entry : entries) {
      require(!entry.toString().contains(File.pathSeparator), "a class path cannot hold " + entry);
      classPath.add(entry.toAbsolutePath());
    }
    return this;
  }

  /** The default is {@link Tier#MIXED}. */
  public GuestBuilder tier(Tier tier) {
    return options(tier.option);
  }

  /** Sets a system property. */
  public GuestBuilder property(String name, String value) {
    require(name.indexOf('=') < 0, "the name of a property cannot hold '=': " + name);
    return options("-D" + name + "=" + value);
  }

  /** Adds options of {@code bin/inlay}, such as {@code -ea}. Of two settings, the later counts. */
  public GuestBuilder options(String... words) {
    options.addAll(List.of(words));
    return this;
  }

  /** The guest's standard input, which by default is empty. Inlay never closes it. */
  public GuestBuilder in(InputStream stream) {
    in = Objects.requireNonNull(stream);
    return this;
  }

  /** The guest's standard output, which by default goes nowhere. Inlay never closes it. */
  public GuestBuilder out(OutputStream stream) {
    out = Objects.requireNonNull(stream);
    return this;
  }

  /** The guest's standard error, which by default goes nowhere. Inlay never closes it. */
  public GuestBuilder err(OutputStream stream) {
    err = Objects.requireNonNull(stream);
    return this;
  }

  /** Gives a body to the {@code native} methods of this name in a class of the guest's. */
  public GuestBuilder function(String className, String method, HostFunction function) {
    functions.put(className + "." + method, Objects.requireNonNull(function));
    return this;
  }

  /** Adds a listener. */
  public GuestBuilder listener(GuestListener listener) {
    listeners.add(Objects.requireNonNull(listener));
    return this;
  }

  /** Limits the heap. The default is 256 MB. */
  public GuestBuilder maxHeap(long bytes) {
    return options("-Xmx" + bytes);
  }

  /**
   * Sets the size of each thread's stack, which is also the most that one can ask for. The default
   * is 2 MB.
   */
  public GuestBuilder maxStack(long bytes) {
    return options("-Xss" + bytes);
  }

  /** Limits the memory of the classes that the guest defines. The default is 256 MB. */
  public GuestBuilder maxMetadata(long bytes) {
    return options("-XX:MaxMetaspaceSize=" + bytes);
  }

  /** Limits direct buffers and the guest's other memory outside its heap. The default is 64 MB. */
  public GuestBuilder maxDirectMemory(long bytes) {
    return options("-XX:MaxDirectMemorySize=" + bytes);
  }

  /** Limits the live threads, of which the guest has four from the start. The default is 128. */
  public GuestBuilder maxThreads(int count) {
    require(count >= FEWEST_THREADS, "a guest needs at least " + FEWEST_THREADS + " threads");
    threads = count;
    return this;
  }

  /** Limits the open files, sockets, pipes and selectors. The default is 256. */
  public GuestBuilder maxDescriptors(int count) {
    require(
        count >= FEWEST_DESCRIPTORS,
        "a guest needs at least " + FEWEST_DESCRIPTORS + " descriptors");
    descriptors = count;
    return this;
  }

  /** Stops the guest this long after it has opened, busy or not. By default there is no limit. */
  public GuestBuilder maxTime(Duration limit) {
    require(limit.compareTo(Duration.ZERO) > 0, "the time limit is not positive");
    time = limit;
    return this;
  }

  /** Counts the guest's instructions, for {@link Guest#instructions}. */
  public GuestBuilder countInstructions() {
    return options("--count-instructions");
  }

  /** Counts instructions, and stops the guest when all of its calls together pass this many. */
  public GuestBuilder maxInstructions(long count) {
    return options("--max-instructions=" + count);
  }

  /** Lets the guest read these files, and everything under these folders. */
  public GuestBuilder allowRead(Path... paths) {
    grants.readable.addAll(List.of(paths));
    return this;
  }

  /**
   * Lets the guest read, write, create and remove these files, and everything under these folders.
   */
  public GuestBuilder allowWrite(Path... paths) {
    grants.writable.addAll(List.of(paths));
    return this;
  }

  /** Lets the guest look up names, connect and listen. */
  public GuestBuilder allowNetwork() {
    grants.network = true;
    return this;
  }

  /** Lets the guest start, see and end processes. No grant or limit binds a process. */
  public GuestBuilder allowProcesses() {
    grants.processes = true;
    return this;
  }

  /** Shows the guest the host's environment variables, and the name and home of its user. */
  public GuestBuilder allowEnvironment() {
    grants.environment = true;
    return this;
  }

  /** Gives the guest one environment variable. */
  public GuestBuilder environment(String name, String value) {
    grants.variables.put(Objects.requireNonNull(name), Objects.requireNonNull(value));
    return this;
  }

  /**
   * Lets the guest use {@code sun.misc.Unsafe} and its like, with which it can do all that the host
   * can.
   */
  public GuestBuilder allowUnsafe() {
    grants.internals = true;
    return this;
  }

  /**
   * Grants all that {@code bin/inlay} does. The limits and the standard streams stay as they are.
   */
  public GuestBuilder allowEverything() {
    return allowWrite(Path.of("/"))
        .allowNetwork()
        .allowProcesses()
        .allowEnvironment()
        .allowUnsafe();
  }

  /**
   * Boots a guest, which the caller must close.
   *
   * @throws IllegalArgumentException if a setting is wrong; the message says which
   * @throws GuestStoppedException if the class library cannot start with these settings
   */
  public Guest open() {
    VmOptions machine = machineOptions();
    GuestInput input = new GuestInput(in);
    grants.applyTo(machine, new StandardStreams(input, new GuestOutput(out), new GuestOutput(err)));
    Guest guest = new Guest(machine, Map.copyOf(functions));
    boolean booted = false;
    try {
      guest.vm.service(GuestInput.class, vm -> input);
      listeners.forEach(guest::listen);
      guest.boot();
      if (time != null) {
        TimeLimit.start(guest.vm.termination, time);
      }
      booted = true;
      return guest;
    } finally {
      if (!booted) {
        guest.close();
      }
    }
  }

  private VmOptions machineOptions() {
    VmOptions machine;
    try {
      machine = CommandLine.parseOptions(options);
    } catch (UsageException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    for (Path entry : classPath) {
      machine.properties.merge(
          "java.class.path", entry.toString(), (first, next) -> first + File.pathSeparator + next);
    }
    machine.maximumStackSize = Math.min(machine.stackSize, machine.maximumStackSize);
    // As a property, each value would need a boot image of its own.
    machine.maximumNativeMemory =
        Long.parseLong(
            Objects.requireNonNull(machine.properties.remove("sun.nio.MaxDirectMemorySize")));
    machine.commons = commons;
    machine.maximumThreads = threads;
    machine.maximumDescriptors = descriptors;
    machine.log = new PrintStream(out, true);
    return machine;
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
