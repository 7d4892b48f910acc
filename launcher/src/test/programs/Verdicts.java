import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Runs a package's tests under the JUnit console launcher and prints the verdicts, in order. */
public class Verdicts {
  public static void main(String[] arguments) throws Exception {
    PrintStream out = System.out;
    PrintStream silence = new PrintStream(OutputStream.nullOutputStream());
    System.setOut(silence);
    System.setErr(silence);
    String[] options = {
      "execute",
      "--details=none",
      "--include-engine=junit-jupiter",
      "--reports-dir=.",
      "--select-package=" + arguments[0]
    };
    ToolProvider junit = ToolProvider.findFirst("junit").orElseThrow();
    junit.run(new PrintWriter(silence), new PrintWriter(silence), options);

    Path report = Path.of("TEST-junit-jupiter.xml");
    NodeList tests =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getElementsByTagName("testcase");
    Files.delete(report);
    List<String> verdicts = new ArrayList<>();
    for (int i = 0; i < tests.getLength(); i++) {
      Element test = (Element) tests.item(i);
      String verdict = "passed";
      for (String other : new String[] {"failure", "error", "skipped"}) {
        verdict = test.getElementsByTagName(other).getLength() > 0 ? other : verdict;
      }
      // JDK 25 lists the locales in another order on each run, so their numbers mean nothing.
      String name = test.getAttribute("name").replaceFirst("\\(Locale\\)\\[\\d+]", "(Locale)");
      verdicts.add(test.getAttribute("classname") + " " + name + " " + verdict);
    }
    verdicts.stream().sorted().forEach(out::println);
    // Some tests leave threads behind.
    System.exit(verdicts.isEmpty() ? 1 : 0);
  }
}
