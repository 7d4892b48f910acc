package dev.inlay.benchmarks.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.inlay.benchmarks.guest.Workload;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CommandLineTest {
  static Stream<String> workloads() {
    return Invocation.of("--list", "^(?!startup|short|long|blackholes)").output().lines();
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void aListedWorkloadRepeatsItsChecksum(String name) throws Exception {
    Workload workload =
        (Workload) Class.forName(Workload.PACKAGE + name).getConstructor().newInstance();
    assertEquals(workload.run(), workload.run());
  }

  @Test
  void theDefaultSetsLeaveOutTheHoldout() {
    assertEquals(10, Invocation.of("--list", "--quick").output().lines().count());
    assertEquals(10, Invocation.of("--list", "holdout").output().lines().count());
    assertFalse(Invocation.of("--list").output().contains("holdout"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nothing-like-it      | no workload matches
          (                    | not a regular expression
          --tiers=c3           | unknown tier
          --tiers=none         | no tier
          --peer=java          | NAME=COMMAND
          --peer=jit=java      | two tiers
          --time=soon          | not a time
          --iterations=2       | at least 3
          --warmup=graal=1s    | not a tier
          --method=Main        | CLASS#NAME
          --class-path=lib.jar | needs --main
          --jmh=absent.jar     | does not exist
          --jmh=pom.xml        | no META-INF/BenchmarkList
          -p=size=1            | needs --jmh
          --sweep=-Xmx32m      | more values
          --sweep=-Xmx1g,1g    | two tiers
          --out=pom.xml        | not a folder
          --fast               | Unknown option
          """)
  void badInputGetsOneLineThatNamesTheCause(String argument, String cause) {
    Invocation run = Invocation.of(argument);
    assertEquals(BenchCommand.ERROR, run.status());
    assertEquals(1, run.errors().lines().count(), run::toString);
    assertTrue(run.errors().contains(cause), run::toString);
  }
}
