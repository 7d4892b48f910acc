package dev.inlay.launcher.conformance;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules by which a test does not count. Each is matched against the test's own text. */
enum Exclusion {
  WHITE_BOX("uses HotSpot's WhiteBox API", "(?i)whitebox"),
  NATIVE_CODE("needs JNI", "@run\\s+\\S*/native|System\\.loadLibrary\\(|createNativeTest|libjsig"),
  AGENT(
      "needs an agent or a debugger",
      "-agentlib|-javaagent|(?i:jvmti)|java\\.instrument|lang\\.instrument|jdk\\.jdi|jdk\\.attach"
          + "|Agent-Class"),
  TOOLS(
      "uses HotSpot's diagnostic tools",
      "jdk\\.jfr|HotSpotDiagnosticMXBean|hotspot\\.agent|vm\\.ci\\b|\"j(cmd|map|stack|info|stat)\""
          + "|lib\\.dcmd|lib\\.cds|ir_framework"),
  FLAGS(
      "tests HotSpot's flags or log output",
      "\"-XX:(?!\\+IgnoreUnrecognized)|\"-X(log|share|minf)|CommandLineOptionTest|DynamicVMOption"
          + "|compilercontrol"),
  SEMANTIC_FLAGS(
      "runs with a HotSpot flag that breaks the specification or injects faults",
      "-XX:(-BytecodeVerificationRemote|\\+RelaxAccessControlCheck|\\+ShowHiddenFrames|MallocMaxTest)"),
  BUILD(
      "asks for a HotSpot collector or build",
      "@requires.*(?<![!\\w.])(docker\\.|container\\.|jdk\\.containerized|vm\\.(gc\\.|gc *== *\"(?!null)"
          + "|debug(?! *(!= *true|== *false))|cds|rtm|cpu|has|pageSize|jvmci|flightRecorder))"),
  NETWORK("may contact another host", "InetAddress|Socket|HttpClient|new URL\\(\"(http|ftp)"),
  DISABLED("is manual, or ignored by OpenJDK", "@run\\s+\\S*/manual|@ignore");

  final String reason;
  private final Pattern pattern;

  Exclusion(String reason, String pattern) {
    this.reason = reason;
    this.pattern = Pattern.compile(pattern);
  }

  /** The first rule that applies. */
  static Optional<Exclusion> of(String source) {
    return Arrays.stream(values()).filter(rule -> rule.pattern.matcher(source).find()).findFirst();
  }
}
