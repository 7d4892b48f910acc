package dev.inlay.launcher.commandline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.boot.Launch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  @TempDir Path folder;

  private static CommandLine parse(String line) throws UsageException {
    return CommandLine.parse(List.of(line.split(" ")), Map.of());
  }

  private static String classPath(CommandLine line) {
    return line.options().properties.get("java.class.path");
  }

  @Test
  void optionsEndAtTheProgram() throws UsageException {
    assertEquals(
        new Launch(Launch.Mode.CLASS, "a.Main", List.of("-version", "@file")),
        parse("-cp x a.Main -version @file").launch());
    assertEquals(
        new Launch(Launch.Mode.MODULE, "m/a.Main", List.of("-cp")),
        parse("--module=m/a.Main -cp").launch());
    CommandLine jar = parse("-cp x -jar -Xint app.jar one");
    assertEquals(new Launch(Launch.Mode.JAR, "app.jar", List.of("one")), jar.launch());
    assertEquals("app.jar", classPath(jar));
    assertNull(parse("-version a.Main").launch());
  }

  @Test
  void theLastOfAnOptionWins() throws UsageException {
    VmOptions options = parse("-Xint -Xcomp -Xmx1g -Xmx16M -Xss512k -Da=1 -Da=b=c -Db X").options();
    assertEquals(VmOptions.Mode.COMPILED, options.mode);
    assertEquals(16 << 20, options.maximumHeapSize);
    assertEquals(16 << 20, options.initialHeapSize);
    assertEquals(512 << 10, options.stackSize);
    assertEquals("b=c", options.properties.get("a"));
    assertEquals("", options.properties.get("b"));
  }

  @Test
  void moduleOptionsAreNumbered() throws UsageException {
    VmOptions options = parse("--add-opens a/b=c --add-opens=d/e=f -p mods X").options();
    assertEquals("a/b=c", options.properties.get("jdk.module.addopens.0"));
    assertEquals("d/e=f", options.properties.get("jdk.module.addopens.1"));
    assertEquals(
        List.of("--add-opens=a/b=c", "--add-opens=d/e=f", "--module-path=mods"), options.arguments);
  }

  @Test
  void tuningFlagsOfHotSpotAreSetAside() throws UsageException {
    CommandLine line = parse("-XX:+UseG1GC -XX:CompileThreshold=7 -Xmn8m -server -Xlog:gc,jit X");
    assertEquals(List.of("-XX:+UseG1GC", "-Xmn8m"), line.ignored());
    assertEquals(7, line.options().compileThreshold);
    assertTrue(line.options().logGc && line.options().logJit);
  }

  @Test
  void theLastOrderToInlineCounts() throws UsageException {
    assertFalse(parse("-XX:+Inline -XX:-Inline X").options().inlines);
    assertTrue(parse("-XX:-Inline -XX:+Inline X").options().inlines);
  }

  @Test
  void aLogTopicTakesALevel() throws UsageException {
    CommandLine line = parse("-Xlog:gc*=debug,jit -Xlog:jit=warning -Xlog:class+load=loud X");
    assertTrue(line.options().logGc);
    assertFalse(line.options().logJit || line.options().logClassLoading);
    assertEquals(List.of("-Xlog:class+load=loud"), line.ignored());
  }

  @Test
  void theCommandLineOverridesTheEnvironment() throws UsageException {
    Map<String, String> environment = Map.of("CLASSPATH", "e", "INLAY_OPTIONS", "-Xint '-Da=b c'");
    assertEquals("e", classPath(CommandLine.parse(List.of("X"), environment)));
    CommandLine line = CommandLine.parse(List.of("-Xmixed", "--class-path=c", "X"), environment);
    assertEquals("c", classPath(line));
    assertEquals(VmOptions.Mode.MIXED, line.options().mode);
    assertEquals("b c", line.options().properties.get("a"));
  }

  @Test
  void aWildcardStandsForJarsOnly() throws Exception {
    Files.createFile(folder.resolve("one.jar"));
    Files.createFile(folder.resolve("two.zip"));
    assertEquals(
        "a::" + folder.resolve("one.jar") + ":none/*",
        classPath(parse("-cp a::" + folder + "/*:none/* X")));
  }

  @Test
  void anArgumentFileMayHoldTheProgram() throws Exception {
    Path file = Files.writeString(folder.resolve("args"), "-cp @kept\r\nMain one\r\n");
    CommandLine line = parse("@" + file + " @two");
    assertEquals("@kept", classPath(line));
    assertEquals(List.of("one", "@two"), line.launch().arguments());
    assertEquals("@x", classPath(parse("-cp @@x X")));
    assertEquals("@x", classPath(parse("--disable-@files -cp @x X")));
  }

  @Test
  void argumentFilesHaveQuotesCommentsAndContinuedLines() {
    String text =
        "\uFEFF# comment\r\na\\b  c\" \"d 'e\"f' \"\" \"g\\th#\" # more\n\"i:\\\r\n   j\" \"open\nk";
    assertEquals(
        List.of("a\\b", "c d", "e\"f", "", "g\th#", "i:j", "open", "k"), ArgumentFile.split(text));
  }

  @ParameterizedTest
  @CsvSource({
    "--frobnicate X, --frobnicate",
    "-Xfoo X, -Xfoo",
    "-cp, -cp needs",
    "-jar, -jar needs",
    "-ea, no program",
    "-Xmx X, invalid size",
    "-Xmxm X, invalid size",
    "-Xmx1.5g X, invalid size",
    "-Xmx99999999999t X, invalid size",
    "-Xmx64 X, too small",
    "-Xms2g -Xmx1g X, larger",
    "-Xss1k X, out of range",
    "--gc-stress=0 X, from 1",
    "-D X, no property",
    "--patch-module=java.base=a --patch-module=java.base=b X, more than once",
    "-Djava.ext.dirs=lib X, use the class path",
    "@absent, absent",
    "-javaagent:a.jar X, agents"
  })
  void aMistakeIsNamed(String line, String part) {
    String message = assertThrows(UsageException.class, () -> parse(line)).getMessage();
    assertTrue(message.contains(part), message);
  }
}
