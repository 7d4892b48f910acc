package dev.inlay.benchmarks.report;

import dev.inlay.benchmarks.results.HotMethod;
import dev.inlay.benchmarks.results.Measurement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The hot methods of one measurement, as the page's template wants them. */
final class HotMethodsView {
  private static final Pattern NAME = Pattern.compile("(.*?\\.)?([^.(]*\\.[^.(]*)(\\(.*)");

  private HotMethodsView() {}

  static Map<String, Object> of(Measurement measurement, boolean open) {
    List<HotMethod> methods = measurement.diagnostics().methods();
    return Map.of(
        "workload", measurement.workload(),
        "tier", measurement.tier(),
        "open", open,
        "hottest", Figures.percent(methods.get(0).share()) + " in " + shortName(methods.get(0)),
        "methods", methods.stream().map(HotMethodsView::row).toList());
  }

  private static Map<String, Object> row(HotMethod method) {
    boolean compiled = method.compilations() > 0;
    Map<String, Object> row = new HashMap<>();
    row.put("name", method.name());
    row.put("shortName", shortName(method));
    row.put("share", Figures.percent(method.share()));
    row.put("tier", method.tier());
    row.put("calls", Figures.count(method.invocations()));
    row.put("loops", Figures.count(method.backEdges()));
    row.put("compileTime", compiled ? Figures.duration((double) method.compileNanos()) : "");
    row.put(
        "bytes",
        Figures.count(method.guestBytes())
            + (compiled ? " → " + Figures.count(method.hostBytes()) : ""));
    row.put("notes", notes(method));
    row.put("code", method.code());
    row.put("listing", HtmlReport.json(method.listing()));
    return row;
  }

  private static String notes(HotMethod method) {
    if (!method.whyNotCompiled().isEmpty()) {
      return "not compiled: " + method.whyNotCompiled();
    }
    StringJoiner notes = new StringJoiner("; ");
    if (method.compilations() > 1) {
      notes.add(method.compilations() + " compilations");
    }
    if (!method.deoptimisations().isEmpty()) {
      notes.add(
          method.deoptimisations().entrySet().stream()
              .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
              .map(reason -> Figures.count(reason.getValue()) + " " + reason.getKey())
              .collect(Collectors.joining(", ", "deoptimised: ", "")));
    }
    return notes.toString();
  }

  private static String shortName(HotMethod method) {
    Matcher parts = NAME.matcher(method.name());
    return parts.matches() ? parts.group(2) : method.name();
  }
}
