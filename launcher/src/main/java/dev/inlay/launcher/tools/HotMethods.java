package dev.inlay.launcher.tools;

import dev.inlay.interpreter.InterpretedMethod;
import dev.inlay.interpreter.Profile;
import dev.inlay.jit.parse.History;
import dev.inlay.runtime.Vm;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.classfile.CodeAttribute;
import dev.inlay.runtime.classfile.Disassembler;
import dev.inlay.runtime.classfile.Opcodes;
import dev.inlay.runtime.events.CodeName;
import dev.inlay.runtime.events.Compilation;
import dev.inlay.runtime.events.ListingRow;
import dev.inlay.runtime.methodarea.VmMethod;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes the methods with the most samples, and what the compiler did to them, as JSON for {@code
 * bin/inlay-bench}. A sample counts for the method whose frame it is, not for one that is inlined.
 */
public final class HotMethods implements Sampler.Sink, Closeable {
  private static final int METHODS = 12;

  /** A share of the samples that a method may get without being hot. */
  private static final double CHANCE = 0.01;

  private record Sample(long nanos, Sampler.Frame frame) {}

  private final Vm vm;
  private final long windowNanos;
  private final OutputStream out;
  private final CompilerHistory history;
  private final Deque<Sample> samples = new ArrayDeque<>();

  /** Looks at the last so many milliseconds in which the guest ran, or with 0 at all of them. */
  public HotMethods(Vm vm, long windowMillis, OutputStream out) {
    this.vm = vm;
    this.windowNanos =
        windowMillis == 0 ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(windowMillis);
    this.out = out;
    this.history = new CompilerHistory(vm);
    vm.options.keepListings = true;
  }

  @Override
  public synchronized void sampled(List<Sampler.Frame> stack) {
    long now = System.nanoTime();
    stack.stream()
        .filter(frame -> frame.tier() != Sampler.Tier.INLINED)
        .findFirst()
        .ifPresent(frame -> samples.add(new Sample(now, frame)));
    while (now - samples.getFirst().nanos > windowNanos) {
      samples.removeFirst();
    }
  }

  @Override
  public synchronized void close() throws IOException {
    Collection<List<Sampler.Frame>> byMethod =
        samples.stream()
            .map(Sample::frame)
            .collect(Collectors.groupingBy(Sampler.Frame::method))
            .values();
    try (out) {
      synchronized (history) {
        List<Map<String, Object>> hottest =
            byMethod.stream()
                .sorted(Comparator.comparingInt(frames -> -frames.size()))
                .limit(METHODS)
                .filter(frames -> frames.size() > CHANCE * samples.size())
                .map(this::describe)
                .toList();
        out.write(Json.of(hottest).getBytes(StandardCharsets.US_ASCII));
      }
    }
  }

  private Map<String, Object> describe(List<Sampler.Frame> frames) {
    VmMethod method = frames.get(0).method();
    CompilerHistory.Entry entry = history.of(method);
    // An unloaded method's counters have been freed.
    Profile profile =
        method.engineState instanceof InterpretedMethod decoded
                && !method.holder.storage.isUnloaded()
            ? decoded.profile
            : null;
    CodeAttribute guestCode = method.code();
    Compilation code = busiestCode(entry, frames);
    Supplier<List<ListingRow>> listing = code == null ? null : code.listing();

    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", method.toString());
    json.put("share", (double) frames.size() / samples.size());
    json.put("tier", commonest(frames.stream().map(Sampler.Frame::tier).toList()).word);
    json.put("invocations", profile == null ? 0 : profile.invocations());
    json.put("backEdges", profile == null ? 0 : profile.interpretedBackEdges());
    json.put("guestBytes", guestCode == null ? 0 : guestCode.bytecode().length);
    json.put("hostBytes", code == null ? 0 : code.hostBytes());
    json.put("compilations", entry.compilations);
    json.put("compileNanos", entry.nanos);
    json.put("deoptimisations", entry.deoptimizations);
    json.put("whyNotCompiled", code == null ? whyNotCompiled(method, entry) : "");
    json.put("code", code == null ? method.toString() : code.code().toString());
    json.put(
        "listing",
        (listing == null ? bytecodeOf(method) : listing.get())
            .stream()
                .map(row -> List.of(row.depth(), row.guest(), row.operation(), row.host()))
                .toList());
    return json;
  }

  /** A method may have code for its entry and for each of its loops. */
  private static @Nullable Compilation busiestCode(
      CompilerHistory.Entry entry, List<Sampler.Frame> frames) {
    List<CodeName> seen =
        frames.stream().map(Sampler.Frame::code).filter(entry.code::containsKey).toList();
    return seen.isEmpty()
        ? entry.code.values().stream().findFirst().orElse(null)
        : entry.code.get(commonest(seen));
  }

  private String whyNotCompiled(VmMethod method, CompilerHistory.Entry entry) {
    if (entry.refusal != null) {
      return entry.refusal;
    }
    if (!(method.engineState instanceof InterpretedMethod decoded)) {
      return "it is part of Inlay";
    }
    if (vm.options.mode == VmOptions.Mode.INTERPRETED) {
      return "the JIT is off";
    }
    return History.of(decoded).code.isEmpty()
        ? "below the threshold of " + vm.options.compileThreshold
        : "still in the queue";
  }

  private static List<ListingRow> bytecodeOf(VmMethod method) {
    List<ListingRow> rows = new ArrayList<>();
    CodeAttribute attribute = method.code();
    byte[] code = attribute == null ? new byte[0] : attribute.bytecode();
    for (int bci = 0; bci < code.length; bci += Opcodes.length(code, bci)) {
      rows.add(
          new ListingRow(
              0, Disassembler.instruction(method.holder.file().constantPool(), code, bci), "", ""));
    }
    return rows;
  }

  private static <T> T commonest(List<T> values) {
    Map<T, Long> counts =
        values.stream().collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
