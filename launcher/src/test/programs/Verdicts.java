import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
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
    Set<String> verdicts = new TreeSet<>();
    for (int i = 0; i < tests.getLength(); i++) {
      Element test = (Element) tests.item(i);
      String verdict = "passed";
      for (String other : new String[] {"failure", "error", "skipped"}) {
        verdict = test.getElementsByTagName(other).getLength() > 0 ? other : verdict;
      }
      verdicts.add(
          test.getAttribute("classname") + " " + test.getAttribute("name") + " " + verdict);
    }
    verdicts.forEach(out::println);
    // Some tests leave threads behind.
    System.exit(verdicts.isEmpty() ? 1 : 0);
  }
}
