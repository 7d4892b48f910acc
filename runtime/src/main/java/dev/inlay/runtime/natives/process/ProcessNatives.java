package dev.inlay.runtime.natives.process;

import dev.inlay.runtime.host.Host;
import dev.inlay.runtime.natives.binding.Native;
import dev.inlay.runtime.natives.binding.NativesOf;
import dev.inlay.runtime.natives.io.DescriptorTable;
import dev.inlay.runtime.natives.io.HostCalls;
import dev.inlay.runtime.natives.io.IntArrays;
import dev.inlay.runtime.natives.io.NativeText;
import dev.inlay.runtime.thread.Handle;
import dev.inlay.runtime.thread.VmThread;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Starting processes. */
@NativesOf("java/lang/ProcessImpl")
public final class ProcessNatives {
  private ProcessNatives() {}

  @Native
  public static void init() {}

  /** The byte arrays hold C strings, end to end. No environment means the guest's own. */
  @Native
  public static int forkAndExec(
      VmThread thread,
      int mechanism,
      Handle helper,
      byte[] program,
      byte[] arguments,
      int argumentCount,
      byte @Nullable [] environment,
      int variableCount,
      byte @Nullable [] directory,
      Handle descriptors,
      boolean mergeErrors) {
    Host host = thread.vm.options.host;
    List<String> command = new ArrayList<>(strings(program, 1));
    command.addAll(strings(arguments, argumentCount));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(mergeErrors);
    if (directory != null) {
      builder.directory(new File(strings(directory, 1).get(0)));
    }
    Map<String, String> variables =
        environment == null ? host.environment() : variables(environment, variableCount);
    int[] fds = IntArrays.load(descriptors.nonNull());
    DescriptorTable table = DescriptorTable.of(thread);
    Child child =
        HostCalls.IO.get(
            thread,
            () -> {
              setEnvironment(builder, variables);
              try {
                Child started = Child.start(host, table, builder, fds);
                Children.of(thread).add(started);
                return started;
              } catch (IOException e) {
                // The guest's library will add the same words around the cause.
                throw e.getCause() instanceof IOException cause ? cause : e;
              }
            });

    IntArrays.store(descriptors.get(), fds);
    return (int) child.pid();
  }

  /** Leaves unchanged variables alone, so that bytes that are not text reach the child intact. */
  private static void setEnvironment(ProcessBuilder builder, Map<String, String> variables) {
    Map<String, String> inherited = builder.environment();
    inherited.keySet().removeIf(name -> !variables.containsKey(name));
    variables.forEach(
        (name, value) -> {
          if (!value.equals(inherited.get(name))) {
            inherited.put(name, value);
          }
        });
  }

  private static Map<String, String> variables(byte[] block, int count) {
    Map<String, String> variables = new HashMap<>();
    for (String variable : strings(block, count)) {
      int equals = variable.indexOf('=');
      variables.put(variable.substring(0, equals), variable.substring(equals + 1));
    }
    return variables;
  }

  private static List<String> strings(byte[] block, int count) {
    return Arrays.asList(NativeText.decode(block).split("\0", -1)).subList(0, count);
  }
}
