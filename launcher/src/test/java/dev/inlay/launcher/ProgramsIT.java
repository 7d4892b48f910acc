package dev.inlay.launcher;

import static dev.inlay.launcher.harness.Program.input;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.inlay.launcher.harness.Mode;
import dev.inlay.launcher.harness.Outcome;
import dev.inlay.launcher.harness.Program;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Real programs and their test suites give HotSpot's results. Every build runs the quick ones;
 * {@code -Dprograms=REGEX} picks from all, and {@code -Dmodes=int,mixed} sets the modes.
 */
class ProgramsIT {
  private static final String RHINO = "org.mozilla:rhino:1.7.15";
  private static final String RHINO_SHELL = "org.mozilla.javascript.tools.shell.Main";

  static List<Program> programs() {
    return List.of(
        new Program("scimark", "gov.nist.math:scimark:2.0")
            .with("jnt.scimark2.commandline", "0.05")
            .ignoring("(?m)(?<=: ) *\\d+\\.\\d+(E-?\\d+)?$|^java\\.vendor.*")
            .quick(),
        compiling(
                new Program("ecj", "org.eclipse.jdt:ecj:3.36.0")
                    .with("org.eclipse.jdt.internal.compiler.batch.Main", "-17", "-nowarn"))
            .quick(),
        compiling(new Program("javac").with("-m", "jdk.compiler/com.sun.tools.javac.Main")).quick(),
        new Program("h2", "com.h2database:h2:2.3.232")
            .with("org.h2.tools.RunScript", "-url", "jdbc:h2:mem:shop", "-showResults")
            .with("-script", input("shop.sql"))
            .quick(),
        new Program("rhino-compiled", RHINO)
            .with(RHINO_SHELL, "-opt", "9", input("routes.js"))
            .quick(),
        new Program("rhino-interpreted", RHINO).with(RHINO_SHELL, "-opt", "-1", input("routes.js")),
        new Program("jython", "org.python:jython-standalone:2.7.4")
            .with("-Dpython.cachedir.skip=true", "org.python.util.jython", input("ledger.py")),
        new Program("clojure", "org.clojure:clojure:1.12.7")
            .with("clojure.main", input("puzzles.clj")),
        new Program("luaj", "org.luaj:luaj-jse:3.0.1").with("lua", input("life.lua")).quick(),
        new Program("jackson", "com.fasterxml.jackson.core:jackson-databind:2.23.0")
            .driver("Orders.java")
            .with("Orders")
            .quick(),
        new Program("beanshell", "org.beanshell:bsh:2.0b4")
            .with("bsh.Interpreter", input("accounts.bsh"))
            .quick(),
        new Program("kotlin", "org.jetbrains.kotlin:kotlin-compiler:2.2.21")
            // Colours need a native library.
            .with("-Dkotlin.colors.enabled=false")
            .with("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect")
            .with("-cp", Program.CLASS_PATH, "-d", ".", input("Expressions.kt")),
        guava("Lists"),
        guava("Queues"),
        guava("Sets"),
        commonsLang(),
        new Program("inlay")
            .with("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED")
            .with("-cp", System.getProperty("java.class.path"), "dev.inlay.launcher.Main")
            .driver("Hello.java")
            .with("-Xmx32m", "-cp", Program.CLASS_PATH, "Hello"));
  }

  private static Program compiling(Program compiler) {
    compiler.with("-g", "-proc:none", "-d", ".", input("../guest/support/Show.java"));
    for (String name : List.of("Arithmetic", "ArraysAndFields", "Exceptions", "LanguageFeatures")) {
      compiler.with(input("../guest/" + name + ".java"));
    }
    return compiler;
  }

  private static Program guava(String kind) {
    return new Program(
            "guava-" + kind.toLowerCase(Locale.ROOT), "com.google.guava:guava-testlib:33.8.0-jre")
        .with("org.junit.runner.JUnitCore")
        .with("com.google.common.collect.testing.TestsFor" + kind + "InJavaUtil")
        .ignoring("Time: .*");
  }

  /** Some of these tests fail on HotSpot too; only each test's verdict is compared. */
  private static Program commonsLang() {
    return new Program(
            "commons-lang",
            "org.junit.platform:junit-platform-console-standalone:1.14.5",
            "org.apache.commons:commons-lang3:3.12.0",
            "org.apache.commons:commons-lang3:3.12.0:tests",
            "org.easymock:easymock:4.2",
            "org.junit-pioneer:junit-pioneer:1.3.0",
            "org.hamcrest:hamcrest:2.2",
            "org.openjdk.jmh:jmh-core:1.37")
        .with("--add-opens=java.base/java.lang=ALL-UNNAMED")
        .with("--add-opens=java.base/java.lang.reflect=ALL-UNNAMED")
        .with("--add-opens=java.base/java.util=ALL-UNNAMED")
        .driver("Verdicts.java")
        .with("Verdicts", "org.apache.commons.lang3");
  }

  static Stream<Arguments> runs() {
    String chosen = System.getProperty("programs");
    List<Mode> modes =
        Stream.of(System.getProperty("modes", "int,mixed").split(",")).map(Mode::named).toList();
    return programs().stream()
        .filter(program -> chosen == null ? program.isQuick() : program.toString().matches(chosen))
        .flatMap(program -> modes.stream().map(mode -> arguments(program, mode)));
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("runs")
  void givesTheResultsOfHotSpot(Program program, Mode mode) throws Exception {
    Outcome expected = program.onHotSpot();
    assertEquals(0, expected.exitCode(), expected::errors);
    assertFalse(expected.output().isEmpty());
    program.runOn(mode.inlay()).assertSameAs(expected);
  }
}
