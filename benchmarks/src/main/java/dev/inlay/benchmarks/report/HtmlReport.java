package dev.inlay.benchmarks.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.mustachejava.DefaultMustacheFactory;
import dev.inlay.benchmarks.results.Run;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** One page that needs no network: the chart library, the script and the data are all inside. */
final class HtmlReport {
  private static final String RESOURCES = "dev/inlay/benchmarks/report/";
  private static final String ECHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/";
  private static final ObjectMapper JSON = new ObjectMapper();

  private HtmlReport() {}

  static String render(Map<String, Run> runs) throws IOException {
    List<Map<String, Object>> sections = new ArrayList<>();
    for (Map.Entry<String, Run> run : runs.entrySet()) {
      Map<String, Object> section = Section.of(run.getKey(), run.getValue());
      section.put("id", "run" + (sections.size() + 1));
      sections.add(section);
    }
    Map<String, Object> page =
        Map.of(
            "runs",
            sections,
            "merged",
            sections.size() > 1,
            "style",
            resource(RESOURCES + "report.css"),
            "library",
            resource(ECHARTS + "echarts.min.js"),
            "script",
            resource(RESOURCES + "charts.js") + resource(RESOURCES + "report.js"));
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory(RESOURCES).compile("report.mustache").execute(html, page);
    return html.toString();
  }

  /** Returns JSON that can stand in a script element, since it holds no angle bracket to end it. */
  static String json(Object value) {
    try {
      return JSON.writeValueAsString(value).replace("<", "\\u003c");
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/" + name, StandardCharsets.UTF_8);
  }
}
