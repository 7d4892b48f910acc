package dev.inlay.benchmarks.results;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.Map;

/**
 * A method of a profiled run. Inlay writes these components, under these names.
 *
 * @param share its part of all samples, from 0 to 1, with the methods that are inlined into it
 * @param tier where it spent most of them: compiled, interpreted or native
 * @param invocations those that the interpreter counted; compiled code counts nothing
 * @param whyNotCompiled empty if it was compiled
 * @param code names the compiled code that the listing shows
 */
public record HotMethod(
    String name,
    double share,
    String tier,
    long invocations,
    long backEdges,
    int guestBytes,
    int hostBytes,
    int compilations,
    long compileNanos,
    Map<String, Long> deoptimisations,
    String whyNotCompiled,
    String code,
    List<Row> listing) {
  /** A guest instruction, so many inlined calls deep, beside what a template made of it. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  public record Row(int depth, String guest, String operation, String host) {}
}
