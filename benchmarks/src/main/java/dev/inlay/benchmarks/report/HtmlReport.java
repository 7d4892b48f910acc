package dev.inlay.benchmarks.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.mustachejava.DefaultMustacheFactory;
import dev.inlay.benchmarks.results.Ratio;
import dev.inlay.benchmarks.results.Run;
import dev.inlay.benchmarks.results.SpeedUps;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** One page that needs no network: the chart library, the script and the data are all inside. */
final class HtmlReport {
  private static final String RESOURCES = "dev/inlay/benchmarks/report/";
  private static final String ECHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/";

  private HtmlReport() {}

  static String render(Map<String, Run> runs) throws IOException {
    List<Map<String, Object>> sections = new ArrayList<>();
    for (Map.Entry<String, Run> run : runs.entrySet()) {
      sections.add(section(run.getKey(), run.getValue()));
    }
    Map<String, Object> page =
        Map.of(
            "runs", sections,
            "style", resource(RESOURCES + "report.css"),
            "library", resource(ECHARTS + "echarts.min.js"),
            "script", resource(RESOURCES + "report.js"));
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory(RESOURCES).compile("report.mustache").execute(html, page);
    return html.toString();
  }

  private static Map<String, Object> section(String name, Run run) throws IOException {
    List<SpeedUps> speedUps = SpeedUps.of(run);
    List<Map<String, String>> means = new ArrayList<>();
    for (SpeedUps pair : speedUps) {
      pair.mean()
          .ifPresent(mean -> means.add(Map.of("title", pair.title(), "text", Figures.ratio(mean))));
    }
    Map<String, String> facts = new LinkedHashMap<>(run.environment());
    run.tiers().forEach(tier -> facts.put("Tier " + tier.name(), String.join(" ", tier.command())));
    Map<String, Object> data =
        Map.of("run", run, "speedUps", speedUps.stream().map(HtmlReport::series).toList());
    return Map.of(
        "name", name,
        "means", means,
        "faults", run.faults(),
        "speedUps", means.isEmpty() ? List.of() : List.of(Tables.speedUps(run)),
        "tables", List.of(Tables.times(run), Tables.startup(run)),
        "workloads", run.workloads(),
        "facts", facts.entrySet().stream().map(HtmlReport::fact).toList(),
        "data", new ObjectMapper().writeValueAsString(data));
  }

  private static Map<String, String> fact(Map.Entry<String, String> entry) {
    return Map.of("label", entry.getKey(), "text", entry.getValue());
  }

  private static Map<String, Object> series(SpeedUps speedUps) {
    Map<String, Ratio> ratios = new LinkedHashMap<>(speedUps.byWorkload());
    if (ratios.size() > 1) {
      speedUps.mean().ifPresent(mean -> ratios.put(Tables.MEAN, mean));
    }
    List<Map<String, Object>> points = new ArrayList<>();
    ratios.forEach(
        (workload, ratio) ->
            points.add(
                Map.of(
                    "workload", workload,
                    "value", ratio.value(),
                    "low", ratio.low(),
                    "high", ratio.high(),
                    "text", Figures.ratio(ratio))));
    return Map.of("title", speedUps.title(), "points", points);
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/" + name, StandardCharsets.UTF_8);
  }
}
