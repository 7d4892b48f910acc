package dev.inlay.launcher;

import dev.inlay.launcher.commandline.CommandLine;
import dev.inlay.runtime.VmOptions;
import dev.inlay.runtime.jdk.Jdk;
import java.io.PrintStream;
import java.util.Locale;

/** Prints what Inlay says about itself: its usage and its version. */
final class Reports {
  // A constant, since a host in the C locale finds no resource in a jar with an accent in its path.
  private static final String USAGE =
      """
      Usage: inlay [OPTIONS] CLASS [ARGUMENTS]
             inlay [OPTIONS] -jar FILE [ARGUMENTS]
             inlay [OPTIONS] -m MODULE[/CLASS] [ARGUMENTS]
             inlay [OPTIONS] FILE.java [ARGUMENTS]

      Runs a Java program on Inlay, a Java virtual machine written in Java.

      Finding code:
        -cp, --class-path PATH    folders and jars, joined by ":"; DIR/* is every jar in DIR
        -Xbootclasspath/a:PATH    folders and jars for the bootstrap loader
        --guest-jdk DIR           use the class library of this JDK: 17, 21 or 25
        -p, --module-path PATH    folders of modules
        --add-modules, --add-reads, --add-exports, --add-opens, --limit-modules,
        --patch-module, --upgrade-module-path, --enable-preview, --source
                                  as for java

      The program's surroundings:
        -DNAME=VALUE              set a system property
        -ea, -da [:PACKAGE...|:CLASS], -esa, -dsa
                                  turn assertions on or off
        -XmxSIZE, -XmsSIZE        the largest and the first size of the heap, such as 512m
        -XssSIZE                  the size of each thread's stack
        -XX:MaxMetaspaceSize=SIZE, -XX:MaxDirectMemorySize=SIZE
                                  limit class metadata and direct buffers

      Tiers:
        -Xmixed                   interpret, and compile what is hot (the default)
        -Xint                     only interpret
        -Xcomp                    compile each method at its first call
        -XX:CompileThreshold=N    compile a method after N calls
        -XX:CompileCommand=ORDER,CLASS::METHOD, -XX:CompileCommandFile=FILE
                                  blackhole, dontinline, inline or exclude a method
        -XX:-Inline               do not inline methods
        -Xbatch                   wait for each compilation

      Watching and testing the machine:
        --stats                   print a summary at exit
        --profile FILE.html       write a flame graph, coloured by tier
        --trace PATTERN           show each bytecode of these methods, with locals and stack
        --jit-dump PATTERN        show these methods' bytecode beside their compiled code
        -Xlog:jit                 show compilations and deoptimisations
        -Xlog:gc                  show collections
        -verbose:class            show each class as it is loaded
        --count-instructions      print how many bytecodes the program ran
        --max-instructions=N      stop the program after N bytecodes
        --gc-stress[=N]           collect, and check the heap, at every Nth allocation (1000)
        -XX:+VerifyAfterGC        check the heap after each collection
        -XX:+DeoptimizeALot       leave compiled code for the interpreter often

      Other:
        @FILE                     read further arguments from FILE
        -Xshare:off               start without the boot image
        -version, --help          print the version, or this text

      Other -XX: options of HotSpot are ignored, with a notice.
      """;

  private Reports() {}

  static void print(CommandLine.Report report, VmOptions options) {
    switch (report) {
      case HELP_TO_ERROR -> System.err.print(USAGE);
      case HELP_TO_OUTPUT -> System.out.print(USAGE);
      case VERSION_TO_ERROR -> printVersion(System.err, "version \"%s\"", options);
      case VERSION_TO_OUTPUT -> printVersion(System.out, "%s", options);
      case NONE -> {}
    }
  }

  /** Keeps the shape of java's three lines, which build tools parse. */
  private static void printVersion(PrintStream out, String versionForm, VmOptions options) {
    Jdk jdk = Jdk.at(options.javaHome);
    out.printf(
        "openjdk " + versionForm + " %s%n%s (build %s)%nInlay 64-Bit VM (build %s, %s mode)%n",
        jdk.version,
        jdk.date,
        System.getProperty("java.runtime.name"),
        jdk.build,
        Version.NUMBER,
        options.mode.name().toLowerCase(Locale.ROOT));
  }
}
